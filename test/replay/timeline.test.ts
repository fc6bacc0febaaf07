import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Keyframes } from "../../tools/replay/keyframes.ts";
import { ENDING_FRAMES, playReplay, replayLength } from "../../tools/replay/replay.ts";
import { Timeline } from "../../tools/replay/timeline.ts";
import { Machine } from "../../vm/machine.ts";
import { click, Key, Register } from "../../vm/registers.ts";
import { chips, field, lamps, sessionOf, sokoban, tap, ticks } from "./games.ts";

const xOf = (session) => session.machine.panel().player.x;
const isSame = (first, second) => Buffer.compare(first.save(), second.save()) === 0;

function replayed(session) {
  const machine = new Machine(session.machine.cartridge);
  playReplay(machine, 1, session.attempt().replay);
  return machine;
}

describe.each(["sokoban", "ms", "lynx"])("undo under %s rules", (rules) => {
  const cartridge = field(rules);

  it.each([0, 1, 7, 30])("takes back and redoes one move at a time, of taps %s frames apart", (gap) => {
    const session = sessionOf(cartridge);
    for (let move = 0; move < 5; move++) tap(session, Key.Right, gap);
    const after = (step) => {
      session[step]();
      ticks(session, 20);
      return xOf(session);
    };
    expect(Array.from({ length: 6 }, () => after("undo"))).toEqual([5, 4, 3, 2, 1, 1]);
    expect(Array.from({ length: 6 }, () => after("redo"))).toEqual([2, 3, 4, 5, 6, 6]);
  });

  it("leaves no phantom key after undoing a held one, and sees that key pressed again", () => {
    const session = sessionOf(cartridge);
    session.press(Key.Right);
    ticks(session, 70);
    const reached = xOf(session);
    session.undo();
    tap(session, Key.Wait, 60);
    expect(xOf(session)).toBe(reached - 1);
    session.undo();
    session.undo();
    const before = xOf(session);
    tap(session, Key.Right, 60);
    expect(xOf(session)).toBe(before + 1);
  });

  it("leaves no move waiting wherever a rewind stops", () => {
    const session = sessionOf(cartridge);
    for (let frames = 1; frames < 50; frames++) {
      session.timeline.seek(0);
      for (let move = 0; move < 5; move++) tap(session, Key.Right, 11);
      session.rewind(frames);
      session.endRewind();
      const stopped = xOf(session);
      tap(session, Key.Wait, 40);
      expect(xOf(session), `after ${frames} frames`).toBe(stopped);
    }
  });

  it("marks only a timed game as assisted, until a restart", () => {
    const session = sessionOf(cartridge);
    tap(session, Key.Right, 30);
    expect(session.help).toBe("none");
    session.undo();
    expect(session.help).toBe(rules === "sokoban" ? "none" : "assisted");
    session.start();
    expect(session.help).toBe("none");
  });
});

describe("a recorded replay", () => {
  const rows = [
    "FOPL .. IC .. FOBX .. WT",
    ".. .. .. .. .. .. ..",
    "## ## ## ## ## ## ##",
    "FOFG .. .. .. .. .. TA",
  ];
  const games = {
    sokoban: sokoban("########", "#@ $ . #", "#      #", "########"),
    ms: chips("ms", rows),
    lynx: chips("lynx", rows),
  };
  const input = fc.constantFrom(Key.Up, Key.Right, Key.Right, Key.Down, Key.Left, Key.Wait, click(2, 1));
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom("press", "release"), input) },
    { weight: 4, arbitrary: fc.tuple(fc.constant("ticks"), fc.constantFrom(1, 2, 5, 13, 40, 700)) },
    { weight: 2, arbitrary: fc.tuple(fc.constantFrom("undo", "redo", "rewind"), fc.nat(50)) },
  );

  it.each(Object.keys(games))(
    "reproduces the game to the byte after any play and undo, under %s rules",
    (rules) => {
      const property = fc.property(fc.array(step, { minLength: 20, maxLength: 50 }), (steps) => {
        const session = sessionOf(games[rules]);
        for (const [action, value] of steps) {
          if (action === "ticks") ticks(session, value);
          else session[action](value);
          if (action === "rewind") session.endRewind();
        }
        // A key makes the present the end of the record. A decided level has run on, through its ending.
        tap(session, Key.Wait, 3);
        const { outcome } = session.machine.panel();
        // Keys that made no move are not part of the history while something can be redone.
        if (outcome !== "playing" || session.canRedo) session.timeline.seek(session.timeline.position);
        const machine = replayed(session);
        return machine.panel().outcome === outcome && isSame(machine, session.machine);
      });
      fc.assert(property, { seed: 7, numRuns: 15 });
    },
  );

  it("does not grow while a Sokoban player thinks", () => {
    const session = sessionOf(games.sokoban);
    tap(session, Key.Right, 10_000);
    expect(replayLength(session.attempt().replay)).toBeLessThan(60);
  });
});

describe("a timeline", () => {
  const cartridge = field("ms");
  const replay = { seed: 5, options: 0, runs: [Key.Right, 300, 0, 500, Key.Left, 100, Key.Down, 1000] };

  it("seeks anywhere, to the state that a straight run gives", () => {
    const timeline = new Timeline(new Machine(cartridge), 1, replay);
    const straight = new Machine(cartridge);
    expect(timeline.replay()).toEqual(replay);
    for (const position of [0, 1900, 599, 600, 601, 1250, 850, 1]) {
      timeline.seek(position);
      playReplay(straight, 1, timeline.replay());
      expect([straight.read(Register.Frame), isSame(straight, timeline.machine)]).toEqual([position, true]);
    }
  });

  it("reads a replay only as far as the level goes", () => {
    const timed = chips("ms", ["FOPL .. TA"], { time: 2 });
    const timeline = new Timeline(new Machine(timed), 1, { seed: 0, options: 0, runs: [0, 2 ** 31] });
    expect([timeline.length, timeline.machine.panel().reason]).toEqual([121, "out of time"]);
  });

  it("thins its keyframes when a game changes much of its RAM", () => {
    const machine = new Machine(cartridge);
    machine.boot(1);
    const keyframes = new Keyframes(machine, 1);
    const cells = machine.symbol("stackAt");
    for (let frame = 1; frame <= 220; frame++) {
      cells.fill(frame);
      keyframes.offer(frame);
    }
    expect(keyframes.latest(101)).toBe(100);
    keyframes.restore(100);
    expect([cells[0], cells.at(-1)]).toEqual([100, 100]);
  });
});

describe.each(["ms", "lynx"])("time under %s rules", (rules) => {
  it("shows a death's ending, and undoes the death", () => {
    const session = sessionOf(chips(rules, ["FOPL .. WT TA"]));
    session.press(Key.Right);
    while (session.machine.playing) session.tick();
    ticks(session, ENDING_FRAMES - 1);
    expect(session.isOver).toBe(false);
    session.tick();
    expect([session.isOver, session.machine.panel().reason]).toEqual([true, "drowned"]);
    session.undo();
    tap(session, Key.Wait, 100);
    expect([session.machine.playing, xOf(session)]).toEqual([true, 1]);
  });

  it("passes in step mode only with a move or a wait, and through a whole slide", () => {
    const session = sessionOf(chips(rules, ["FOPL .. IC IC IC IC .. TA"]));
    session.stepMode = true;
    tap(session, Key.Right, 500);
    expect([xOf(session), session.timeline.length, session.help]).toEqual([1, 12, "assisted"]);
    tap(session, Key.Wait, 500);
    expect(session.timeline.length).toBe(24);
    tap(session, Key.Right, 500);
    expect(xOf(session)).toBe(6);
    expect(session.timeline.length).toBeLessThan(80);
  });

  it("marks slow play as assisted", () => {
    const session = sessionOf(field(rules));
    tap(session, Key.Right);
    session.tick(true);
    expect(session.help).toBe("assisted");
  });
});

it("undoes key presses in a game that reports no moves", async () => {
  const session = sessionOf(await lamps());
  for (const key of [Key.Action, Key.Right, Key.Action]) tap(session, key, 50);
  const after = (step) => {
    session[step]();
    return session.machine
      .panel()
      .counters.slice(0, 2)
      .map(({ value }) => value)
      .join();
  };
  expect(["undo", "undo", "undo", "redo", "redo"].map(after)).toEqual(["1,1", "0,1", "0,0", "0,1", "1,1"]);
});
