/** Sokoban's aids and dock, on the real model and machine. */
import { describe, expect, it, vi } from "vitest";
import { SYMMETRIES, turnTiles } from "../../tools/game/editing/turning.ts";
import { sokobanEditing } from "../../tools/games/sokoban/editing.ts";
import { boardRows, readBoard } from "../../tools/games/sokoban/formats/board.ts";
import { lurdReplay, sokobanMoves } from "../../tools/games/sokoban/moves.ts";
import { optimiseLevel } from "../../tools/games/sokoban/optimiser/verified-optimise.ts";
import { turnMoves } from "../../tools/games/sokoban/play/record.ts";
import { machineFor, solveAfter } from "../../tools/games/sokoban/solver/verified-solve.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { SokobanAids } from "../../web/games/sokoban/aids/aids.tsx";
import { findTwins } from "../../web/games/sokoban/aids/twins.ts";
import { playMoves } from "../../web/games/sokoban/dock/paste.ts";
import { PackShortening, PositionSearch } from "../../web/games/sokoban/dock/searches.ts";
import { listSolutions } from "../../web/games/sokoban/dock/solution-list.ts";
import { turnScene } from "../../web/games/sokoban/turn-scene.ts";
import { renewRules } from "../../web/model/shelving.ts";
import { display } from "../../web/screens/play/devices.ts";
import { textFile } from "../harness.ts";
import { sokoban } from "../replay/games.ts";
import { open } from "./open-player.ts";
import { add, figures, fixture, profile, progressOf, win } from "./profile.ts";

const ROWS = ["########", "#      #", "#@ $  .#", "#  $  .#", "#      #", "########"];
const ROOM = sokoban(...ROWS);
const SOLUTION = "rRRRllldRRR";

function withAids(cartridge = ROOM, options = {}) {
  const game = open(cartridge, options);
  const aids = new SokobanAids(game.player, {});
  const click = (...cells) => {
    for (const cell of cells) aids.click({ x: Number(cell[0]), y: Number(cell[1]) });
    game.wait(1500);
  };
  const listed = () => listSolutions(game.player.recordings, aids.position.machine);
  return { ...game, aids, click, listed, played: () => aids.position.played.value };
}

describe("the pointer", () => {
  it("shows where the player and a box can go, and the route under it", () => {
    const { aids, click } = withAids();
    const { options, preview } = aids.selection;
    click("12");
    expect(options.value).toHaveLength(22);
    click("32");
    aids.hover({ x: 5, y: 2 });
    expect([options.value.length, preview.value]).toEqual([22, { moves: "rRR" }]);
    aids.hover({ x: 0, y: 0 });
    expect(preview.value).toBeNull();
  });

  it("brings a chosen box to a chosen goal, and walks there at a second click", () => {
    const { aids, click, played } = withAids();
    click("62");
    expect([played(), aids.selection.options.value.length]).toEqual(["", 2]);
    click("32");
    expect(played()).toBe("rRRR");
    click("63", "63");
    expect(played()).toBe("rRRRdr");
  });

  it("finishes one click's route before it takes the next", () => {
    const { click, stored } = withAids();
    click("32", "62", "33", "63");
    expect(stored.wins.map(figures)).toEqual(["11/6"]);
  });
});

it("undoes and redoes a click as one, also after a reload, and steps by moves and pushes", () => {
  const first = withAids();
  first.type("u");
  first.click("32", "52");
  first.type("d");
  first.player.save();
  const { aids, type, played } = withAids(ROOM, { model: first.model });
  const whole = played();
  const lengthAfter = (act) => (act(), played().length);
  expect(whole).toHaveLength(6);
  expect([..."zzzyyy"].map((key) => lengthAfter(() => type(key)))).toEqual([5, 1, 0, 1, 5, 6]);
  const steps = ["tickBack", "tickBack", "halfBack", "halfBack", "halfForward", "tickForward"];
  expect(steps.map((command) => lengthAfter(() => aids.command(command)))).toEqual([5, 4, 3, 0, 4, 5]);
});

describe("from both ends", () => {
  it("a completed reverse game is the player's own forward win, and can be looked at again", () => {
    const { aids, click, stored, played, wait } = withAids();
    aids.command("otherEnd");
    click("62", "32");
    expect(stored.wins).toEqual([]);
    click("63", "33");
    expect(stored.wins).toMatchObject([{ origin: "played", help: "none", replay: { options: 0 } }]);
    aids.command("otherEnd");
    wait(1000);
    expect([played()[0], aids.advice.value.action.label]).toEqual(["[", "Join them"]);
  });

  it("each end keeps its game through restarts, reloads and a full list, until they meet", () => {
    const first = withAids();
    first.click("32", "62");
    first.aids.command("otherEnd");
    for (let length = 12; length < 24; length++)
      first.type(`${"ud".repeat(length)}${"r".repeat(1 + (length % 2))}R`);
    first.click("63", "43");
    first.player.save();
    const { aids, click, played, stored, player } = withAids(ROOM, { model: first.model });
    expect([played()[0], aids.advice.value]).toEqual(["[", null]);
    aids.command("otherEnd");
    expect(played()).toBe("rRRR");
    click("33", "43");
    aids.advice.value.action.run();
    expect([stored.wins.map(figures), player.status.value.help]).toEqual([["11/6"], "none"]);
  });

  it("comes back to a game that is also a named snapshot, or is behind a replay", () => {
    const { aids, click, played, player } = withAids();
    click("32", "52");
    player.saveSnapshot();
    aids.command("otherEnd");
    click("63", "53");
    aids.command("otherEnd");
    expect(played()).toBe("rRR");
    aids.command("otherEnd");
    player.watch({ title: "", replay: lurdReplay(SOLUTION) });
    aids.command("otherEnd");
    expect(played()).toMatch(/^\[.*L$/);
  });

  it("says so if spare boxes keep the ends apart", () => {
    const { aids } = withAids(sokoban("#######", "#@$.$ #", "#######"));
    aids.command("otherEnd");
    expect(aids.note.value).toContain("cannot meet");
  });

  it("a walk replays nothing", () => {
    const { aids, click, type } = withAids();
    click("32", "62");
    aids.command("otherEnd");
    click("63", "33");
    const stop = aids.advice.subscribe(() => {});
    const recordOf = vi.spyOn(aids.position, "recordOf");
    type("ulu");
    expect([aids.advice.value.action.label, recordOf.mock.calls.length]).toEqual(["Join them", 0]);
    stop();
  });

  it("a join has the help of either end, and a file's reverse game is a snapshot", () => {
    const { aids, click, player, stored } = withAids(sokoban(...ROWS, "", "SaveGame", "[rrrrd]LLL"));
    const [saved] = player.recordings.savedGames();
    player.load(saved);
    const sok = sokobanMoves.replayFormats.find(({ name }) => name === "SOK");
    expect(sok.write(aids.position.machine, 1, saved.replay)).toBe(
      [...ROWS, "", "SaveGame 8/3", "[rrrrd]LLL", ""].join("\n"),
    );
    aids.command("otherEnd");
    click("32", "62");
    aids.advice.value.action.run();
    expect(stored.wins).toMatchObject([{ help: "borrowed" }]);
  });

  it("an imported reverse solution counts as its forward one", async () => {
    const model = await profile().openTab();
    const { id, said } = await add(model, [
      textFile("#######\n#@ $ .#\n#######\n\nSolution\n[rrr]LL\n", "a.sok"),
    ]);
    const { listed } = withAids(await model.shelf.load(id), { model });
    expect([said, listed().map(({ moves }) => moves)]).toEqual([["a.sok sokoban 1+0"], ["rRR"]]);
  });

  it("a pack with older rules has no reverse mode until it is given today's, and keeps its art and wins", async () => {
    const model = await profile().openTab();
    const bytes = fixture("cartridge-v1-sokoban.cart");
    const { id } = await add(model, [{ name: "old.cart", bytes }]);
    const old = withAids(await model.shelf.load(id), { model });
    old.aids.command("otherEnd");
    expect([old.aids.position.isReverse.value, old.aids.advice.value.text]).toEqual([
      false,
      expect.stringContaining("no reverse mode"),
    ]);
    const before = old.listed().map(({ moves }) => moves);
    await renewRules(model, old.player.recordings.pack);
    const renewed = withAids(await model.shelf.load(id), { model });
    renewed.aids.command("otherEnd");
    expect(renewed.aids.position.isReverse.value).toBe(true);
    expect([renewed.listed().map(({ moves }) => moves), before.length > 0]).toEqual([before, true]);
    expect(renewed.player.cartridge.rom.art.palette).toEqual(decodeCartridge(bytes).rom.art.palette);
  });
});

describe("pasted moves", () => {
  const SOLVED = sokoban(...ROWS, "", "Solution", SOLUTION);
  const helpAfter = (cartridge, before, text) => {
    const { aids, type, player } = withAids(cartridge);
    type(before);
    playMoves(aids, text);
    return player.status.value.help;
  };

  it.each([
    ["a walk", SOLVED, "", "u2(rr)r", "none"],
    ["a few moves that a solution has too", SOLVED, "", "rR", "none"],
    ["moves that win only after the player's own", ROOM, "rrrr", "llldRRR", "none"],
    ["a whole solution", ROOM, "ud", SOLUTION, "borrowed"],
    ["a whole solution but for its first walk", ROOM, "r", SOLUTION.slice(1), "borrowed"],
    ["a whole reverse game", ROOM, "", "[rrrrd]LLLdrrruuLLL", "borrowed"],
    ["most of a stored solution, in reverse", SOLVED, "", "[rrrrd]LLLurrrLL", "borrowed"],
    ["a stretch of a stored solution", SOLVED, "rrrr", "llldRR", "borrowed"],
    ["that stretch mirrored", SOLVED, "drrrr", "llluRR", "borrowed"],
    ["a stretch that the player has made too", SOLVED, "rrrrllldrrzzzzzz", "llldRR", "none"],
  ])("that are %s leave the attempt as it should be", (_, cartridge, before, text, help) => {
    expect(helpAfter(cartridge, before, text)).toBe(help);
  });

  it("are one action, also backwards, and change nothing if they do not fit", () => {
    const { aids, type, played } = withAids();
    type("u");
    expect([playMoves(aids, "Moves: rd\n2r\n"), played()]).toEqual([4, "urdRR"]);
    type("z");
    expect(() => playMoves(aids, "lll")).toThrow("do not fit");
    expect(() => playMoves(aids, "400000(l)")).toThrow("at most 300,000");
    expect(played()).toBe("u");
    playMoves(aids, "[rrrr]L");
    playMoves(aids, "Lu");
    expect(played()).toBe("[rrrr]LLu");
  });

  it("may begin with the step off a box, and be turned round at once", () => {
    const { aids, played, stored } = withAids(sokoban("######", "#+$  #", "#    #", "######"));
    aids.command("otherEnd");
    playMoves(aids, "dr");
    expect(played()).toBe("[d]r");
    playMoves(aids, "uR");
    expect([played(), stored.wins[0].help]).toEqual(["drruL", "borrowed"]);
  });
});

describe("a turned view", () => {
  it("is the picture of the turned level, but for the floor's pattern", () => {
    const { art } = ROOM.rom;
    const picture = ({ mapWidth, mapHeight, tileMap, sprites }) => ({
      mapWidth,
      tiles: Array.from(tileMap.subarray(0, mapWidth * mapHeight * 3), (tile) =>
        tile === art.names.floor + 1 ? tile - 1 : tile,
      ),
      sprites: [...sprites],
    });
    const midPush = (level, moves) => {
      const machine = machineFor(level, ROOM.rom);
      playReplay(machine, 1, { ...lurdReplay(moves), runs: lurdReplay(moves).runs.with(-1, 2) });
      return machine.scene({ overview: true });
    };
    const level = readBoard(["  #####", "###   #", "#@ $ .#", "# #  ##", "######"]);
    for (const turns of SYMMETRIES)
      expect(picture(turnScene(midPush(level, "rR"), art, turns))).toEqual(
        picture(midPush(turnTiles(sokobanEditing, level, turns), turnMoves("rR", turns))),
      );
  });

  it("is offered once on a touch screen where it fits better, and is kept for the level", () => {
    const wide = sokoban("#".repeat(20), `#@$.${" ".repeat(15)}#`, "#".repeat(20));
    const { aids, player, model } = withAids(wide);
    player.overview.room.value = { width: 360, height: 500 };
    expect(aids.advice.value).toBeNull();
    display.value = { pixelRatio: 2, isTouch: true };
    aids.advice.value.action.run();
    expect([aids.advice.value, player.overview.isShown.value]).toEqual([null, true]);
    display.value = { pixelRatio: 1, isTouch: false };
    expect([wide, ROOM].map((one) => open(one, { model }).player.overview.turns.value)).toEqual([
      ["turn"],
      [],
    ]);
  });
});

it("lists each solution once, whoever's it is, and forgets one that is deleted", () => {
  const { aids, type, listed, player } = withAids(sokoban(...ROWS, "", "By the author", `ud${SOLUTION}`));
  for (const moves of [SOLUTION, SOLUTION, `du${SOLUTION}`]) type(`${moves.toLowerCase()}R`);
  playMoves(aids, SOLUTION);
  expect(listed().map(({ label, moves }) => `${label} ${moves.length}`)).toEqual([
    "Yours 11",
    "Yours 13",
    "By the author 13",
  ]);
  for (const recording of listed()[0].recordings) player.recordings.remove(recording);
  expect([listed().length, figures(player.recordings.bests.value[0])]).toEqual([2, "13/6"]);
});

describe("the long searches", () => {
  /** The worker's methods, in this thread. */
  const ask = (level, rom, { seconds }, question) => ({
    cancel() {},
    result: Promise.resolve().then(() =>
      question({
        solveAfter: (played) => solveAfter(machineFor(level, rom), played, { seconds, megabytes: 16 }),
        optimise: (moves, goal, onImprovement) =>
          optimiseLevel(level, rom, moves, { seconds, megabytes: 16, goal, onImprovement }),
      }),
    ),
  });

  it("solve from where the player stood, and keep that apart from the player's own", async () => {
    const { aids, type, listed, player } = withAids();
    const search = new PositionSearch(aids.position, ask);
    type("urr");
    await search.start();
    expect(listed()).toMatchObject([
      { label: "Solver", help: "borrowed", moves: expect.stringMatching(/^urr/) },
    ]);
    expect([player.status.value.help, player.recordings.bests.value]).toEqual(["none", []]);
    type("Rrrrurdd");
    await search.start();
    expect(search.state.value.result.outcome).toBe("unsolvable");
  });

  it("shorten every level's best, and pass over what is proven", async () => {
    const pack = sokoban(
      ...ROWS,
      "",
      "Solution",
      `udud${SOLUTION}`,
      "",
      "#####",
      "#@$.#",
      "#####",
      "",
      "######",
      "#@$ .#",
      "######",
      "",
      "RR",
    );
    const { player, listed } = withAids(pack);
    const shortening = new PackShortening(ask);
    expect(await shortening.start(player.recordings.ofLevel(2), "moves", 60)).toMatchObject({
      tried: 2,
      shortened: 1,
    });
    expect(listed().map(({ label, moves }) => `${label} ${moves.length}`)).toEqual([
      "Proven fewest moves 11",
      "Solution 15",
    ]);
    expect(await shortening.start(player.recordings, "moves", 60)).toMatchObject({ tried: 0 });
  });
});

it("finds the same puzzle in another pack, and offers its solution as whose it is", async () => {
  const model = await profile().openTab();
  const turned = boardRows(
    turnTiles(sokobanEditing, readBoard(ROWS.with(2, "#  $  .#").with(1, "#    @ #")), SYMMETRIES[5]),
  );
  const { packs } = await add(model, [
    textFile(["Title: First", "", ...ROWS, "", "Solution", SOLUTION].join("\n"), "a.sok"),
    textFile(["Title: Second", "", "#####", "#@$.#", "#####", "", ...turned].join("\n"), "b.sok"),
  ]);
  const { aids, player, stored } = withAids(await model.shelf.load(packs[1].id), { model, level: 2 });
  aids.twins.value = await findTwins(model, aids.position);
  expect(aids.advice.value).toMatchObject({
    text: "This is the same puzzle as First 1.",
    action: { label: "Watch its solution" },
  });
  win(await progressOf(model, packs[0].id), 1, `ud${SOLUTION}`);
  aids.twins.value = await findTwins(model, aids.position);
  aids.advice.value.action.run();
  expect([stored.wins.map(({ help }) => help), player.recordings.bests.value[0].counters[1].value]).toEqual([
    ["none"],
    6,
  ]);
});
