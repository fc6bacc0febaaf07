import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { Square } from "../../roms/sokoban/layout.ts";
import { openPack } from "../../tools/core/open.ts";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { copyOfLevel, newLevel, newPack } from "../../tools/editor/levels.ts";
import { levelProblems, packErrors, savePack } from "../../tools/editor/saving.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { at, board, chips, editing, ROMS } from "./documents.ts";

const HALL = ["#######", "#@ $ .#", "#     #", "#######"];
const fixture = (name) => new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
const reopened = (pack, ...formats) =>
  openPack(formats.map((format) => savePack(pack, format, ROMS).file)).pack;

describe("a stored solution", () => {
  const moves = ({ level }) => level.records.map((record) => record.moves);

  it("is the shortest win", () => {
    const { bench } = board(...HALL);
    const stored = ["rR", "durRR", "rRR", "dudurRR"].map((tried) => bench.storeWin(lurdReplay(tried)));
    expect([stored, moves(bench)]).toEqual([[false, true, true, false], ["rRR"]]);
  });

  it("outlasts a harmless edit, goes with one that breaks it, and comes back with undo", () => {
    const { bench, use } = board(...HALL);
    let broken = 0;
    bench.onBrokenSolution = () => broken++;
    bench.storeWin(lurdReplay("rRR"));
    use("pencil", Square.Wall, [2, 2]);
    expect([moves(bench), broken]).toEqual([["rRR"], 0]);
    use("pencil", Square.Wall, [2, 1]);
    expect([moves(bench), broken]).toEqual([[], 1]);
    bench.undo();
    expect(moves(bench)).toEqual(["rRR"]);
  });

  it("does not come back when a selection that broke it is touched again", () => {
    const { bench, use } = board(...HALL);
    bench.storeWin(lurdReplay("rRR"));
    use("select", null, [3, 1]);
    use("select", null, [3, 1], [3, 2]);
    use("select", null, [3, 2]);
    expect(moves(bench)).toEqual([]);
  });

  it("leaves a saved game alone while its moves can be made", () => {
    const { bench, use } = board(...HALL);
    bench.setLevel({ ...bench.level, records: [{ title: "Saved game", notes: "", moves: "dr" }] });
    use("pencil", Square.Wall, [2, 1]);
    expect(moves(bench)).toEqual(["dr"]);
    use("pencil", Square.Wall, [2, 2]);
    expect(moves(bench)).toEqual([]);
  });

  it("is kept for each ruleset, timed again when it wins sooner, and dropped when it loses", () => {
    const { bench, use } = chips(["FOPL .. .. TA"]);
    const times = () => bench.level.solutions.map(({ time }) => time);
    for (const rules of ["ms", "lynx"]) {
      bench.setPack({ ...bench.pack, rules });
      bench.storeWin(stepsReplay("rrr."));
    }
    const before = times();
    expect(bench.level.solutions.map(({ rules }) => rules)).toEqual(["ms", "lynx"]);
    use("pencil", Tile.Exit, [2, 0]);
    expect(times()).toEqual(before.map((time) => time - 4));
    use("pencil", Tile.Water, [1, 0]);
    expect(times()).toEqual([]);
  });
});

describe("a pack's levels", () => {
  it("are added, copied, moved and removed, and undo opens the level that it changes", () => {
    const { bench } = editing(newPack("chips"));
    const list = () => bench.pack.levels.map(({ number, title }) => `${number} ${title}`);
    bench.insertLevels([newLevel(bench.pack)]);
    bench.insertLevels([copyOfLevel(bench.pack, bench.level)]);
    bench.setPack({ ...bench.pack, lastLevel: 2 });
    bench.moveLevel(0);
    expect([list(), bench.index, bench.pack.lastLevel]).toEqual([
      ["1 Level 2 (copy)", "2 Level 1", "3 Level 2"],
      0,
      3,
    ]);
    expect(new Set(bench.pack.levels.map(({ password }) => password)).size).toBe(3);
    bench.open(1);
    bench.removeLevel();
    expect(list()).toEqual(["1 Level 2 (copy)", "2 Level 2"]);
    bench.open(0);
    bench.undo();
    expect(bench.level.title).toBe("Level 1");
  });

  it("take a typed name as one step", () => {
    const { bench } = editing(newPack("sokoban"));
    for (const title of ["H", "Ha", "Hall"]) bench.setLevel({ ...bench.level, title }, "title");
    bench.undo();
    expect([bench.level.title, bench.canUndo]).toEqual(["Level 1", false]);
  });
});

describe("problems", () => {
  const listed = ({ referee, pack, level }, format) => levelProblems(referee, pack, level, format);

  it("are the converter's, for the chosen format, each with its cell", () => {
    const { bench, use } = chips(["FOPL BW TA .."]);
    use("pencil", Tile.PopUpWall, [3, 0]);
    expect(listed(bench, "cart").map(({ cell }) => cell)).toEqual([at(1, 0)]);
    expect(listed(bench, "lvl")[1]).toMatchObject({
      cell: at(3, 0),
      message: expect.stringContaining("pop-up wall"),
    });
    use("eraser", null, [0, 0]);
    expect(packErrors(bench.pack)).toEqual([
      { severity: "error", level: 1, message: "the level has no player" },
    ]);
  });

  it("include why the Lynx rules refuse a level", () => {
    const { bench, use, hand } = chips(["FOPL ## TA"]);
    hand.layer = "lower";
    use("pencil", Tile.Fire, [1, 0]);
    expect(listed(bench, "cart")).toEqual([]);
    bench.setPack({ ...bench.pack, rules: "lynx" });
    expect(listed(bench, "cart")).toMatchObject([{ severity: "error" }]);
  });
});

describe("saving", () => {
  it("writes chip text as one file or a zip, with a TWS that goes beside it", () => {
    const { bench } = chips(["FOPL .. TA"]);
    bench.storeWin(stepsReplay("rr."));
    expect(savePack(bench.pack, "lvl", ROMS).file.name).toBe("01-test.lvl");
    bench.insertLevels([copyOfLevel(bench.pack, bench.level)]);
    expect(savePack(bench.pack, "lvl", ROMS).file.name).toMatch(/\.zip$/);
    expect(reopened(bench.pack, "lvl", "tws").levels).toEqual(bench.pack.levels);
  });
});

describe("a draft", () => {
  it("of version 1 still opens", () => {
    const pack = decodeDraft(fixture("editor/draft-1.bin"), ROMS);
    const [source] = openPack([{ name: "beispiel.lvl", bytes: fixture("formats/beispiel.lvl") }]).pack.levels;
    expect(pack).toMatchObject({
      game: "chips",
      rules: "ms",
      title: "Entwürfe",
      author: "Tilecart",
      usePasswords: true,
    });
    expect({ ...pack.levels[0], solutions: [] }).toEqual(source);
    const { bench } = editing(pack);
    expect(bench.referee.solution("ms", bench.level)).toBeDefined();
  });

  it("that is cut short or too new says so", () => {
    const bytes = encodeDraft(newPack("chips"));
    expect(() => decodeDraft(bytes.subarray(0, 60), ROMS)).toThrow(/the draft, byte/);
    expect(() => decodeDraft(bytes.with(0, 2), ROMS)).toThrow(/newer/);
  });
});

describeCorpus("opening and saving without an edit", () => {
  it.each([
    [
      ["chips/CCLP2.dat", "chips/CCLP2-ms.tws"],
      ["dat", "tws"],
    ],
    [["sokoban/microban.txt", "sokoban/microban.lurd"], ["sok"]],
  ])("loses nothing of %s, even by way of a draft", (files, formats) => {
    const { pack } = openPack(files.map(corpusFile));
    const draft = decodeDraft(encodeDraft(pack), ROMS);
    expect(JSON.stringify(reopened(draft, ...formats).levels) === JSON.stringify(pack.levels)).toBe(true);
    expect(encodeDraft(reopened(draft, "cart")).join() === encodeDraft(pack).join()).toBe(true);
  });
});
