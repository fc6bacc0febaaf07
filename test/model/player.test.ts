import { effect } from "@preact/signals";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { findByRules } from "../../tools/game/game.ts";
import { goalsOf } from "../../tools/game/ranking.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { Key } from "../../vm/registers.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { SokobanAids } from "../../web/games/sokoban/aids/aids.tsx";
import { Position } from "../../web/games/sokoban/aids/position.ts";
import { movesIn, playMoves } from "../../web/games/sokoban/dock/paste.ts";
import { MAX_AUTOMATIC_SNAPSHOTS } from "../../web/model/level-recordings.ts";
import { describePack } from "../../web/model/pack.ts";
import { Progress } from "../../web/model/progress.ts";
import { isBetter } from "../../web/model/recording.ts";
import { cardOf, describeWin } from "../../web/screens/play/cards.ts";
import { cartridgeOf, chipText, textFile } from "../harness.ts";
import { chips, field, sokoban } from "../replay/games.ts";
import { open } from "./open-player.ts";
import { figures, memoryModel, profile, win, withChangedRules } from "./profile.ts";

const ROOM = sokoban("########", "#      #", "#@  $ .#", "########");
const played = (player) => new Position(player).played.value;
const paste = (player, text) => playMoves(new SokobanAids(player, {}), text);
const SOLUTION = { title: "Solution", replay: stepsReplay("rrrr") };

it("starts each attempt at a timed game from the seed that it is given", () => {
  const { player } = open(field("ms"), { seed: 0 });
  player.restart();
  expect(player.timeline.value.seed).toBe(0);
});

const isAssisted = (player) => player.status.value.help !== "none";
const movesOf = ({ counters }) => counters[0].value;

vi.mock("../../web/ui/toast.ts");

describe("an attempt", () => {
  const replacements = {
    restarting: ({ player }) => player.restart(),
    pasting: ({ player }) => paste(player, "ur"),
    "taking over"({ player, wait }) {
      player.watch(SOLUTION);
      wait(300);
      player.takeOver();
    },
  };

  it.each(Object.keys(replacements))("survives %s, more play, another restart and a reload", async (name) => {
    const browser = profile();
    const game = open(ROOM, { model: await browser.openTab() });
    game.type("urrrrl");
    replacements[name](game);
    game.type("uR");
    const { player, moves, snapshots } = open(ROOM, { model: await browser.openTab() });
    expect([moves(), snapshots().length]).toEqual([0, 2]);
    player.load(snapshots()[1]);
    expect([moves(), player.status.value.help, snapshots().length]).toEqual([6, "none", 1]);
  });

  it("outlasts any number of shorter or borrowed ones", () => {
    const game = open(ROOM);
    game.type("urrrrdR" + "udRulRurRrRrlRrrR");
    for (let pasted = 0; pasted < 12; pasted++)
      game.player.restart({ replay: stepsReplay("ud".repeat(14 - pasted)), help: "borrowed" });
    expect(game.snapshots()).toHaveLength(MAX_AUTOMATIC_SNAPSHOTS);
    expect(
      game
        .snapshots()
        .filter(({ help }) => help === "none")
        .map(movesOf),
    ).toEqual([2, 2, 2, 1, 2, 6]);
  });

  it("comes back by undo straight after a restart, but is not left by undoing past its start", () => {
    const { player, type, moves } = open(ROOM);
    type("urrrrRz");
    expect(moves()).toBe(5);
    type("Rrrzzzzz");
    expect([moves(), player.status.value.canUndo, player.status.value.canRedo]).toEqual([0, false, true]);
  });

  it("is offered again after a win from a solution, which is marked and is not the best", () => {
    const { player, model, stored, type, wait } = open(ROOM);
    type("udrrrrRurr");
    player.watch(SOLUTION);
    wait(3000);
    player.takeOver();
    type("r...");
    expect(stored.wins.map((win) => [movesOf(win), win.help])).toEqual([
      [6, "none"],
      [4, "borrowed"],
    ]);
    expect(player.recordings.bests.value[0]).toBe(stored.wins[0]);
    expect(isBetter(stored.wins[1], { ...stored.wins[0], help: "assisted" }, goalsOf(player.game)[0])).toBe(
      false,
    );
    expect(cardOf(player).badges).toEqual([["assisted", "From a solution"]]);
    expect(movesOf(open(ROOM, { model }).player.recordings.lastAttempt.value)).toBe(3);
  });

  it.each(["none", "borrowed"])("taken over from one's own best has that best's help: %s", (help) => {
    const { player, wait } = open(ROOM);
    player.watch({ ...SOLUTION, help });
    wait(300);
    player.takeOver();
    expect(player.status.value).toMatchObject({ help, hasBegun: true });
  });

  it.each(["l", "d", ".", "ld.l"])("keeps what can be redone after keys that make no move: %s", (letters) => {
    const game = open(ROOM);
    game.type(`urrrzzzz${letters}`);
    const { type, moves } = open(ROOM, { model: game.model });
    game.type("yyyy");
    type("yyyy");
    expect([game.moves(), moves()]).toEqual([4, 4]);
  });

  it("loses what could be redone at a real move, and not a key before it", () => {
    const { player, type, moves, x } = open(ROOM);
    type("urrzzzlr");
    expect([moves(), x(), player.status.value.canRedo]).toEqual([1, 2, false]);
  });

  it.each(["redo", "undo", "rewind"])("stays paused at a %s that has nothing to do", (command) => {
    const { player, type, hold } = open(field("ms"));
    type(command === "redo" ? "rp" : "p");
    hold(command, 20);
    expect(player.isPaused.value).toBe(true);
  });

  it("keeps the moves that changed rules cut off", () => {
    const game = open(ROOM);
    game.type("rrrul");
    const changed = open(withChangedRules(ROOM), { model: game.model });
    changed.type("R");
    expect([changed.stored.wins.map(movesOf), open(ROOM, { model: game.model }).moves()]).toEqual([[3], 5]);
  });

  it("plays quick keys in the order typed, however the frames stall and whenever it was saved", () => {
    const hall = sokoban(
      ...Array.from({ length: 27 }, (_, row) =>
        row % 26 ? `#${(row === 13 ? "            @" : row === 1 ? "$." : "").padEnd(25)}#` : "#".repeat(27),
      ),
    );
    const key = fc.record({
      letter: fc.constantFrom(..."lurd"),
      held: fc.nat(60),
      gap: fc.nat(40),
      stalls: fc.boolean(),
    });
    const holds = (savedFrames, keys) => {
      // The autosave may end with a key down.
      const { player } = open(hall, {
        attempt: { replay: { seed: 0, options: 0, runs: [Key.Left, savedFrames] }, help: "none" },
      });
      let now = 1000;
      for (const { letter, held, gap, stalls } of keys) {
        const command = { l: "left", u: "up", r: "right", d: "down" }[letter];
        // A busy page draws a frame first, and only then hears of keys that were pressed before it.
        if (stalls) player.advance(now + 500);
        player.command(command, true, (now += gap));
        player.command(command, false, (now += held));
      }
      player.settle();
      expect(played(player)).toBe(`l${keys.map(({ letter }) => letter).join("")}`);
    };
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 8 }), fc.array(key, { minLength: 10, maxLength: 10 }), holds),
      { seed: 1 },
    );
  });
});

describe("pasted text", () => {
  it.each([
    "Solution\nr",
    "Solution: r",
    "Best Solution (Moves 1)\r\n\r\nr\r\n\r\nAuthor: Ada",
    "; Level 1\nr\n",
  ])("is moves under a heading: %j", (text) => {
    const { player, moves } = open(ROOM);
    paste(player, text);
    expect(moves()).toBe(1);
  });

  it("is a board if it has one, whatever moves come with it", () => {
    expect(["#####\n#@$.#\n#####\nSolution\nR", "5#|#@$.#|5#"].map(movesIn)).toEqual([undefined, undefined]);
  });
});

it("offers only the solutions that win, and calls a saved game what it is", () => {
  const records = ["", "rlrl", "", "Solution", "R", "", "Short solution", "RR"];
  const { player } = open(sokoban("######", "#@$ .#", "######", ...records));
  expect(player.cartridge.levels[0].solutions).toHaveLength(3);
  expect(player.recordings.solutions().map(({ title }) => title)).toEqual(["Saved game", "Short solution"]);
});

it("shows a stored win's time left by its ticks, whatever the clock of an older ROM showed", async () => {
  const pack = describePack(PAGE_GAMES, chips("lynx", ["FOPL .. TA"], { time: 100 }));
  const win = {
    replay: stepsReplay("rr"),
    assisted: false,
    score: 20,
    counters: [{ label: "Time", value: 100 }],
  };
  const model = await profile([[`best/${pack.keys[0]}/lynx`, { time: 1, value: win }]]).openTab();
  expect(new Progress(model, pack).bests(1).map(figures)).toEqual(["99"]);
});

describe.each(["ms", "lynx"])("a timed game under %s rules", (rules) => {
  it("counts a look at the stopped board as help, but only once the clock has started", () => {
    const { player, stored, type } = open(field(rules));
    type("ttr");
    expect(isAssisted(player)).toBe(false);
    type("tt");
    expect([isAssisted(player), stored.attempt.help === "assisted"]).toEqual([true, true]);
  });

  it("comes back from a reload paused, and then runs", () => {
    const first = open(field(rules));
    first.type("rr");
    const { player, wait } = open(field(rules), { model: first.model });
    const { position } = player.timeline.value;
    wait(500);
    expect([cardOf(player).title, player.timeline.value.position]).toEqual(["Paused", position]);
    player.pause(false);
    wait(500);
    expect([isAssisted(player), player.timeline.value.position]).toEqual([false, position + 30]);
  });

  it.each([1.5, 2, 4])("makes a tap one step at %s×, and keeps that speed for a held key", (speed) => {
    const { player, hold, wait, x } = open(field(rules), { settings: { speed } });
    for (let length = 10; length <= 150; length += 10) {
      hold("right", length);
      wait(310);
    }
    expect(x()).toBe(16);
    const { position } = player.timeline.value;
    hold("left", 2000);
    expect(player.timeline.value.position - position).toBeGreaterThan(105 * speed);
  });

  it.each([0, 20, 40, 60, 100])("does not drown again after a rewind of %s ms", (length) => {
    const { player, type, hold } = open(chips(rules, ["FOPL .. .. WT TA"]));
    type("rrr...");
    expect(player.status.value.outcome).toBe("lost");
    hold("rewind", length);
    type("...");
    expect(player.status.value.outcome).toBe("playing");
  });

  it("changes no signal but the position while frames pass and the panel stays the same", () => {
    const { player, type, wait } = open(chips(rules, ["FOPL .. .. TA"], { time: 100 }));
    type("r");
    const signals = Object.values(player).filter((field) => field?.peek && field !== player.position);
    let runs = 0;
    effect(() => void (signals.map(({ value }) => value), runs++));
    wait(3000);
    expect(runs).toBe(1 + 3);
  });
});

it("takes a counter for a countdown only in a game that says so", () => {
  const win = { counters: [{ label: "Time", value: 7 }], replay: { runs: [0, 60] } };
  const words = ["ms", "my-game"].map((rules) =>
    describeWin(win, { game: findByRules(PAGE_GAMES, rules), cartridge: { rom: { realtime: true } } }),
  );
  expect(words).toEqual(["1.0 seconds · 7 on the clock", "1.0 seconds · Time 7"]);
});

describe("the result card", () => {
  function cardAfter(cartridge, bests, steps) {
    const model = memoryModel();
    const progress = new Progress(model, describePack(PAGE_GAMES, cartridge));
    for (const best of bests) win(progress, 1, best);
    const { player, hold, wait } = open(cartridge, { model });
    for (let step = 0; step < steps; step++) {
      hold("right", 20);
      wait(300);
    }
    wait(3000);
    return cardOf(player);
  }

  it("names the goal that a win is a new best for", () => {
    const { player } = open(sokoban("#######", "#@# . #", "# $ $ #", "#.    #", "#######"));
    for (const moves of ["dRdrrruulDrdLLLuRdrU", "dududRdrrruullDurrddlUdLL", "dRdrrruullDurrddlUdLL"])
      player.restart({ replay: lurdReplay(moves), help: "none" });
    expect(cardOf(player)).toMatchObject({
      badges: [["best", "New best: fewest pushes"]],
      record: "Before: Moves 20 · Pushes 7, and Moves 25 · Pushes 5",
    });
  });

  it("gives a Chip's score with its gain", () => {
    const hall = cartridgeOf([textFile(chipText(["FOPL TA .."], { time: 100 }))]);
    expect(cardAfter(hall, [{ seed: 0, options: 0, runs: [0, 245, Key.Right, 6] }], 1).text).toContain(
      "Score 1,500 (+40)",
    );
  });
});

describe("the whole board", () => {
  const toggle = ({ player }) => player.command("overview", true);

  it.each([
    [{}, true, true],
    [{}, false, false],
    [{ wholeBoard: "always" }, false, true],
    [{ wholeBoard: "never" }, true, false],
  ])(
    "with the settings %j, on a board that suits it or not (%s), shows at first: %s",
    (settings, suits, isShown) => {
      const game = open(ROOM, { settings });
      const { overview } = game.player;
      const before = game.player.settings.value;
      overview.suits.value = suits;
      expect(overview.isShown.value).toBe(isShown);
      toggle(game);
      expect(overview.isShown.value).toBe(!isShown);
      toggle(game);
      expect([game.player.settings.value, isAssisted(game.player)]).toEqual([before, false]);
    },
  );

  it("is an assist in a timed game, but not in its replays, and no setting brings it", () => {
    const game = open(field("ms"), { settings: { wholeBoard: "always" } });
    const { player } = game;
    const state = () => [player.overview.isShown.value, isAssisted(player)];
    player.watch(SOLUTION);
    toggle(game);
    expect(state()).toEqual([true, false]);
    player.stopWatching();
    game.type("r");
    expect(state()).toEqual([false, false]);
    toggle(game);
    toggle(game);
    game.wait(200);
    expect([...state(), game.stored.attempt.help === "assisted"]).toEqual([false, true, true]);
    toggle(game);
    player.restart();
    expect(state()).toEqual([true, true]);
  });
});
