import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { moversOf } from "../../tools/games/chips/movers.ts";
import { replayTws } from "../../tools/games/chips/moves.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { Machine } from "../../vm/machine.ts";
import { Key } from "../../vm/registers.ts";
import { Expert } from "../../web/games/chips/expert/expert.ts";
import { describeWith } from "../corpus.ts";
import { cartridgeOf } from "../harness.ts";
import { open } from "../model/open-player.ts";
import { chips, datOf, field, tileWorldVerdict, TWORLD } from "../replay/games.ts";

function openExpert(cartridge, options) {
  const game = open(cartridge, options);
  const said = [];
  const expert = new Expert(game.player, (text) => said.push(text));
  function choose(name, label) {
    const choice = expert.choices.find((one) => one.name === name);
    expert.choose(
      choice,
      choice.values.find((value) => value.label === label),
    );
  }
  const send = (...commands) => commands.forEach((command) => expert.command(command));
  return { ...game, expert, said, choose, send, replay: () => game.player.timeline.value.replay() };
}

const STEP_MODE = { settings: { stepMode: true } };

describe("the start", () => {
  it("lasts through a restart and a reload, and is no assist", () => {
    const game = openExpert(field("lynx"));
    game.choose("step", "Even + 3");
    game.send("oddStep");
    game.type("rR");
    expect(game.replay()).toMatchObject({ options: 7, runs: [] });
    game.type("r");
    expect(game.player.status.value.help).toBe("none");
    const later = openExpert(field("lynx"), { model: game.model });
    later.type("R");
    expect(later.replay()).toMatchObject({ options: 7, runs: [] });
  });

  it("leaves a game that has begun alone, even one that is paused or undone", () => {
    const game = openExpert(field("ms"));
    game.type("r");
    game.player.pause(true);
    game.send("oddStep");
    expect([game.x(), game.replay().options, game.player.isPaused.value]).toEqual([2, 0, true]);
    expect(game.said).toEqual(["Step for your next start: Odd."]);
    game.type("z");
    game.choose("step", "Odd");
    expect(game.player.status.value.canRedo).toBe(true);
    game.type("R");
    expect(game.replay().options).toBe(4);
  });

  it("is an assist for as long as the seed is fixed", () => {
    const game = openExpert(field("ms"));
    game.expert.fixSeed(0);
    game.type("rRr");
    expect(game.stored.attempt).toMatchObject({ replay: { seed: 0 }, help: "assisted" });
    game.expert.fixSeed();
    expect(game.player.status.value.help).toBe("assisted");
    game.type("Rr");
    expect(game.stored.attempt.help).toBe("none");
  });
});

describeWith(existsSync(TWORLD), `no Tile World at ${TWORLD}`, "a chosen start", () => {
  it("reaches the TWS of a win that needs it", () => {
    const dat = datOf([
      "##   ## ## ## TA ##",
      "FOPL .. .. .. FM WT",
      "##   ## .. ## WT ##",
      "##   ## FOFP ## ## ##",
    ]);
    const cartridge = cartridgeOf([dat], { rules: "lynx" });
    function wins(step, slide) {
      const game = openExpert(cartridge);
      game.choose("step", step);
      game.choose("slide", slide);
      game.hold("right", 750);
      game.wait(1000);
      return game.stored.wins;
    }
    expect([wins("Even", "North"), wins("Odd", "East")]).toEqual([[], []]);
    const [{ replay, help }] = wins("Odd", "North");
    expect(help).toBe("none");
    const tws = replayTws(new Machine(cartridge), 1, replay);
    expect(tileWorldVerdict(dat, "lynx", tws)).toEqual({ valid: 1, invalid: 0 });
  });
});

describe.each(["ms", "lynx"])("stepping by ticks under %s", (rules) => {
  it("goes back through a move and on past it, with the clock to a twentieth", () => {
    const game = openExpert(chips(rules, ["FOPL .. .. .. TA"], { time: 100 }), STEP_MODE);
    const after = (...commands) => (game.send(...commands), [game.player.position.value, game.expert.clock]);
    expect(after("tickBack")).toEqual([0, "100.95"]);
    game.type("r");
    expect(after("tickBack")).toEqual([9, "100.85"]);
    expect(after("halfBack", "halfBack")).toEqual([0, "100.95"]);
    expect(after(...Array(10).fill("halfForward"))).toEqual([60, "100.00"]);
    expect(after("tickForward")).toEqual([63, "99.95"]);
    game.wait(500);
    expect([game.x(), game.player.position.value, game.player.counters.value[0].value]).toEqual([1, 63, 99]);
    expect(game.stored.attempt.help).toBe("assisted");
  });

  it("takes a key on the very tick, even if the history holds it down there", () => {
    const game = openExpert(field(rules), STEP_MODE);
    game.hold("right", 700);
    game.wait(500);
    while (game.player.position.value > 12) game.send("tickBack");
    game.type("r");
    expect(game.replay().runs.slice(0, 6)).toEqual([Key.Right, 11, 0, 1, Key.Right, 1]);
    expect(game.x()).toBe(3);
  });

  it("can step back out of a win, and into it again", () => {
    const game = openExpert(chips(rules, ["FOPL .. TA"]), STEP_MODE);
    game.type("rr");
    const { score } = game.player.result.value.win;
    game.send("tickBack");
    expect(game.player.status.value.outcome).toBe("playing");
    game.send("halfForward", "tickForward");
    expect([game.player.result.value.win.score, game.expert.clock]).toEqual([score, (score / 20).toFixed(2)]);
  });

  it("works in a replay, and leaves a game in real time alone", () => {
    const game = openExpert(field(rules));
    game.type("r");
    game.send("tickBack");
    expect([game.said.length, game.player.status.value.help]).toEqual([1, "none"]);
    game.player.watch({ title: "Replay", replay: stepsReplay("rrr") });
    game.send("halfForward", "halfForward", "tickBack");
    game.wait(200);
    expect([game.player.position.value, game.player.status.value.help]).toEqual([9, "none"]);
  });
});

describe("the settings", () => {
  it.each([
    ["ms", 600],
    ["lynx", 660],
  ])("give %s %i frames in 11 seconds, with no assist", (rules, frames) => {
    const game = openExpert(field(rules), { settings: { games: { msPace: true, cellToCell: true } } });
    game.type(".");
    const before = game.player.position.value;
    game.wait(11_000);
    expect([game.player.position.value - before, game.player.status.value.help]).toEqual([frames, "none"]);
  });

  it("show a move's end at once, and change no state", () => {
    const { player } = openExpert(field("ms"), { settings: { games: { cellToCell: true } } });
    const { machine } = player;
    const picture = (ahead) => Buffer.from(machine.draw({ clock: 0, ahead }));
    machine.frame(Key.Right);
    const state = Buffer.from(machine.save());
    const [gliding, arrived] = [picture(), picture(player.tuning.ahead)];
    expect(state.equals(machine.save())).toBe(true);
    machine.run(0, 11);
    expect([gliding.equals(picture()), arrived.equals(picture())]).toEqual([false, true]);
  });

  it("count the overlay as an assist in play, but not in a replay", () => {
    const game = openExpert(field("ms"));
    game.player.watch({ title: "Replay", replay: stepsReplay("r") });
    game.send("overlay");
    expect(game.expert.showsOverlay.value).toBe(true);
    game.player.stopWatching();
    game.type("r");
    expect([game.expert.showsOverlay.value, game.stored.attempt.help]).toEqual([false, "none"]);
    game.send("overlay");
    game.wait(50);
    game.send("overlay");
    game.wait(200);
    expect(game.stored.attempt.help).toBe("assisted");
  });
});

describe("the movers", () => {
  const ROWS = [
    "FOPL ## ## ## ## ## ##",
    "FOPG WT ## ## ## ## ##",
    "FOPG .. .. .. .. .. ##",
    "FOPG IC IC IC IC IC ..",
  ];
  const romIn = (file) => decodeCartridge(readFileSync(new URL(`../fixtures/${file}`, import.meta.url))).rom;
  function moversAfter(rom, frames) {
    const machine = new Machine({ ...chips(rom.rules, ROWS), rom });
    playReplay(machine, 1, { seed: 0, options: 0, runs: [0, frames] });
    const movers = moversOf(machine);
    return (
      movers && [movers.monsters, movers.sliders].map((list) => list.map(({ x, y }) => `${x}/${y}`).join(" "))
    );
  }

  it.each([builtInCartridge("ms").rom, romIn("cartridge-0.1.0-ms.cart")])(
    "close up under MS, and slide",
    (rom) => {
      expect(moversAfter(rom, 0)).toEqual(["0/1 0/2 0/3", ""]);
      expect(moversAfter(rom, 15)).toEqual(["1/2 2/3", "2/3"]);
    },
  );

  it.each([builtInCartridge("lynx").rom, romIn("cartridge-v1-lynx.cart")])(
    "go backwards under Lynx",
    (rom) => {
      expect(moversAfter(rom, 3)).toEqual(["0.5/3 0.25/2 0.25/1", ""]);
    },
  );

  it("are unknown where the rules name their variables otherwise", () => {
    const { rom } = builtInCartridge("ms");
    const arrays = rom.program.arrays.map((array) => ({ ...array, name: `my${array.name}` }));
    expect(moversAfter({ ...rom, program: { ...rom.program, arrays } }, 3)).toBeUndefined();
  });
});
