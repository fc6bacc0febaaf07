import { effect } from "@preact/signals";
import { describe, expect, it } from "vitest";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { cardOf, describeWin } from "../../web/play/cards.ts";
import { readRecord } from "../../web/store/records.ts";
import { goalsUnder, isBetter } from "../../web/store/wins.ts";
import { cartridgeOf, chipText, textFile } from "../harness.ts";
import { chips, field, sokoban } from "./games.ts";
import { open } from "./open-player.ts";

const ROOM = sokoban("########", "#      #", "#@  $ .#", "########");
const SOLUTION = { title: "Solution", replay: stepsReplay("rrrr") };

it("starts each attempt at a timed game from the seed that it is given", () => {
  const { player } = open(field("ms"), { seed: 0 });
  player.restart();
  expect(player.session.attempt().replay.seed).toBe(0);
});

describe("an attempt", () => {
  const replacements = {
    restarting: ({ player }) => player.restart(),
    pasting: ({ player }) => player.restart({ replay: stepsReplay("r"), assisted: true, borrowed: true }),
    "taking over"({ player, wait }) {
      player.watch(SOLUTION);
      wait(300);
      player.takeOver();
    },
  };

  it.each(Object.keys(replacements))("survives %s, more play, another restart and a reload", (name) => {
    const game = open(ROOM);
    game.type("urrrrl");
    replacements[name](game);
    game.type("uR");
    expect(readRecord("attempt/level", { time: 1, value: game.stored.attempt })).toBeDefined();
    const { player, moves } = open(ROOM, { attempt: game.stored.attempt });
    expect([moves(), player.earlier.value.length]).toEqual([0, 2]);
    player.goBack(player.earlier.value[1]);
    expect([moves(), player.status.value.borrowed, player.earlier.value.length]).toEqual([6, false, 1]);
  });

  it("outlasts any number of shorter or borrowed ones", () => {
    const game = open(ROOM);
    game.type("urrrrdR" + "udRulRurRruRrlRrrR");
    for (let paste = 0; paste < 7; paste++)
      game.player.restart({ replay: stepsReplay("ud".repeat(9 - paste)), assisted: true, borrowed: true });
    expect(game.player.earlier.value.map(({ counters }) => counters[0].value)).toEqual([8, 2, 2, 2, 6]);
  });

  it("is not left by undoing past its start", () => {
    const { player, type, moves } = open(ROOM);
    type("urrrrRrrzzzzz");
    expect([moves(), player.status.value.canUndo, player.status.value.canRedo]).toEqual([0, false, true]);
  });

  it("is what stays stored after a win from a solution, which is marked and is not the best", () => {
    const { player, stored, type, wait } = open(ROOM);
    type("udrrrrRurr");
    player.watch(SOLUTION);
    wait(3000);
    player.takeOver();
    type("r...");
    expect(stored.wins.map(({ counters, borrowed }) => [counters[0].value, borrowed])).toEqual([
      [6, undefined],
      [4, true],
    ]);
    expect(player.bests.value[0]).toBe(stored.wins[0]);
    expect(isBetter(stored.wins[1], { ...stored.wins[0], assisted: true }, goalsUnder("sokoban")[0])).toBe(
      false,
    );
    expect(cardOf(player).badges).toEqual([["assisted", "From a solution"]]);
    expect(open(ROOM, { attempt: stored.attempt }).moves()).toBe(3);
  });

  it.each([false, true])("taken over from one's own best is borrowed only if that was: %s", (borrowed) => {
    const { player, wait } = open(ROOM);
    player.watch({ ...SOLUTION, own: { ...SOLUTION, assisted: borrowed, borrowed } });
    wait(300);
    player.takeOver();
    expect(player.status.value).toMatchObject({ assisted: borrowed, borrowed, hasBegun: true });
  });
});

describe.each(["ms", "lynx"])("a timed game under %s rules", (rules) => {
  it("counts a look at the stopped board as help, but only once the clock has started", () => {
    const { player, stored, type } = open(field(rules));
    type("ttr");
    expect(player.status.value.assisted).toBe(false);
    type("tt");
    expect([player.status.value.assisted, stored.attempt.assisted]).toEqual([true, true]);
  });

  it("comes back from a reload paused, and then runs", () => {
    const first = open(field(rules));
    first.type("rr");
    const { player, wait } = open(field(rules), { attempt: first.stored.attempt });
    const { position } = player.session.timeline;
    wait(500);
    expect([cardOf(player).title, player.session.timeline.position]).toEqual(["Paused", position]);
    player.pause(false);
    wait(500);
    expect([player.status.value.assisted, player.session.timeline.position]).toEqual([false, position + 30]);
  });

  it.each([1.5, 2, 4])("makes a tap one step at %s×, and keeps that speed for a held key", (speed) => {
    const { player, hold, wait, x } = open(field(rules), { settings: { speed } });
    for (let length = 10; length <= 150; length += 10) {
      hold("right", length);
      wait(310);
    }
    expect(x()).toBe(16);
    const { position } = player.session.timeline;
    hold("left", 2000);
    expect(player.session.timeline.position - position).toBeGreaterThan(105 * speed);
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
  const words = ["ms", "my-game"].map((rules) => describeWin(win, { rules, realtime: true }));
  expect(words).toEqual(["1.0 seconds · 7 on the clock", "1.0 seconds · Time 7"]);
});

describe("the result card", () => {
  const bestOf = (score, counters) => ({
    replay: stepsReplay("r"),
    assisted: false,
    score,
    counters: Object.entries(counters).map(([label, value]) => ({ label, value })),
  });
  function cardAfter(cartridge, bests, steps) {
    const { player, hold, wait } = open(cartridge, { bests });
    for (let step = 0; step < steps; step++) {
      hold("right", 20);
      wait(300);
    }
    wait(3000);
    return cardOf(player);
  }

  it("names the goal that a win is a new best for", () => {
    const bests = [bestOf(3, { Moves: 3, Pushes: 3 }), bestOf(9, { Moves: 9, Pushes: 2 })];
    expect(cardAfter(ROOM, bests, 4)).toMatchObject({
      badges: [["best", "New best: fewest pushes"]],
      record: "Before: Moves 3 · Pushes 3, and Moves 9 · Pushes 2",
    });
  });

  it("gives a Chip's score with its gain", () => {
    const hall = cartridgeOf([textFile(chipText(["FOPL TA .."], { time: 100 }))]);
    expect(cardAfter(hall, [bestOf(80, { Time: 96 })], 1).text).toContain("Score 1,500 (+40)");
  });
});

describe("the whole board", () => {
  const toggle = ({ player }) => player.command("overview", true);

  it.each([
    [{}, true, true],
    [{}, false, false],
    [{ overview: true }, false, true],
    [{ autoOverview: false }, true, false],
  ])(
    "with the settings %j, on a board that suits it or not (%s), shows at first: %s",
    (settings, suits, isShown) => {
      const game = open(ROOM, { settings });
      const { overview, settings: before } = game.player;
      overview.suits.value = suits;
      expect(overview.isShown.value).toBe(isShown);
      toggle(game);
      expect(overview.isShown.value).toBe(!isShown);
      toggle(game);
      expect([game.player.settings, game.player.status.value.assisted]).toEqual([before, false]);
    },
  );

  it("is an assist in a timed game, but not in its replays, and no setting brings it", () => {
    const game = open(field("ms"), { settings: { overview: true } });
    const { player } = game;
    const state = () => [player.overview.isShown.value, player.status.value.assisted];
    player.watch(SOLUTION);
    toggle(game);
    expect(state()).toEqual([true, false]);
    player.stopWatching();
    game.type("r");
    expect(state()).toEqual([false, false]);
    toggle(game);
    toggle(game);
    game.wait(200);
    expect([...state(), game.stored.attempt.assisted]).toEqual([false, true, true]);
    toggle(game);
    player.restart();
    expect(state()).toEqual([true, true]);
  });
});
