import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Tile } from "../../roms/chips/tiles.ts";
import { Square } from "../../roms/sokoban/layout.ts";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { copyOfLevel, newLevel, newPack } from "../../tools/editor/levels.ts";
import { packErrors } from "../../tools/editor/saving.ts";
import { gameForRules } from "../../tools/games/index.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { openPack } from "../../tools/packs/open.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { at, board, chips, editing, listed, ROMS, saved } from "./documents.ts";

const HALL = ["#######", "#@ $ .#", "#     #", "#######"];
const fixture = (name) => new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
const reopened = (pack, ...formats) => openPack(formats.map((format) => saved(pack, format).file)).pack;

describe("a stored solution", () => {
  const moves = ({ level }) => level.records.map((record) => record.moves);

  it("is the shortest win", () => {
    const { doc } = board(...HALL);
    const stored = ["rR", "durRR", "rRR", "dudurRR"].map((tried) => doc.storeWin(lurdReplay(tried)));
    expect([stored, moves(doc)]).toEqual([["cannot be stored", "stored", "stored", "not shorter"], ["rRR"]]);
  });

  it("outlasts a harmless edit, goes with one that breaks it, and comes back with undo", () => {
    const { doc, use } = board(...HALL);
    let broken = 0;
    doc.onSolution = () => broken++;
    doc.storeWin(lurdReplay("rRR"));
    use("pencil", Square.Wall, [2, 2]);
    expect([moves(doc), broken]).toEqual([["rRR"], 0]);
    use("pencil", Square.Wall, [2, 1]);
    expect([moves(doc), broken]).toEqual([[], 1]);
    doc.undo();
    expect(moves(doc)).toEqual(["rRR"]);
  });

  it("does not come back when a selection that broke it is touched again", () => {
    const { doc, use } = board(...HALL);
    doc.storeWin(lurdReplay("rRR"));
    use("select", null, [3, 1]);
    use("select", null, [3, 1], [3, 2]);
    use("select", null, [3, 2]);
    expect(moves(doc)).toEqual([]);
  });

  it("leaves a saved game alone while its moves can be made", () => {
    const { doc, use } = board(...HALL);
    doc.setLevel({ ...doc.level, records: [{ title: "Saved game", notes: "", moves: "dr" }] });
    use("pencil", Square.Wall, [2, 1]);
    expect(moves(doc)).toEqual(["dr"]);
    use("pencil", Square.Wall, [2, 2]);
    expect(moves(doc)).toEqual([]);
  });

  it("is kept for each ruleset, timed again when it wins sooner, and dropped when it loses", () => {
    const { doc, use } = chips(["FOPL .. .. TA"]);
    const times = () => doc.level.solutions.map(({ time }) => time);
    for (const rules of ["ms", "lynx"]) {
      doc.setPack({ ...doc.pack, rules });
      doc.storeWin(stepsReplay("rrr."));
    }
    const before = times();
    expect(doc.level.solutions.map(({ rules }) => rules)).toEqual(["ms", "lynx"]);
    use("pencil", Tile.Exit, [2, 0]);
    expect(times()).toEqual(before.map((time) => time - 4));
    use("pencil", Tile.Water, [1, 0]);
    expect(times()).toEqual([]);
  });
});

describe("a pack's levels", () => {
  it("are added, copied, moved and removed, and undo opens the level that it changes", () => {
    const { doc } = editing(newPack(gameForRules("ms").edit.emptyPack()));
    const list = () => doc.pack.levels.map(({ number, title }) => `${number} ${title}`);
    doc.insertLevels([newLevel(doc.pack)]);
    doc.insertLevels([copyOfLevel(doc.pack, doc.level)]);
    doc.setPack({ ...doc.pack, lastLevel: 2 });
    doc.moveLevel(0);
    expect([list(), doc.index, doc.pack.lastLevel]).toEqual([
      ["1 Level 2 (copy)", "2 Level 1", "3 Level 2"],
      0,
      3,
    ]);
    expect(new Set(doc.pack.levels.map(({ password }) => password)).size).toBe(3);
    doc.open(1);
    doc.removeLevel();
    expect(list()).toEqual(["1 Level 2 (copy)", "2 Level 2"]);
    doc.open(0);
    doc.undo();
    expect(doc.level.title).toBe("Level 1");
  });

  it("take a typed name as one step", () => {
    const { doc } = editing(newPack(gameForRules("sokoban").edit.emptyPack()));
    for (const title of ["H", "Ha", "Hall"]) doc.setLevel({ ...doc.level, title }, "title");
    doc.undo();
    expect([doc.level.title, doc.canUndo]).toEqual(["Level 1", false]);
  });
});

describe("problems", () => {
  it("are the converter's, for the chosen format, each with its cell", () => {
    const { doc, use } = chips(["FOPL BW TA .."]);
    use("pencil", Tile.PopUpWall, [3, 0]);
    expect(listed(doc, "cart").map(({ cell }) => cell)).toEqual([at(1, 0)]);
    expect(listed(doc, "lvl")[1]).toMatchObject({
      cell: at(3, 0),
      message: expect.stringContaining("pop-up wall"),
    });
    use("eraser", null, [0, 0]);
    expect(packErrors(doc.pack)).toEqual([
      { severity: "error", level: 1, message: "the level has no player" },
    ]);
  });

  it("include why the Lynx rules refuse a level", () => {
    const { doc, use, tools } = chips(["FOPL ## TA"]);
    tools.layer.value = "lower";
    use("pencil", Tile.Fire, [1, 0]);
    expect(listed(doc, "cart")).toEqual([]);
    doc.setPack({ ...doc.pack, rules: "lynx" });
    expect(listed(doc, "cart")).toMatchObject([{ severity: "error" }]);
  });
});

describe("saving", () => {
  it("refuses a TWS that would hold no solution", () => {
    const { doc } = chips(["FOPL .. TA"]);
    expect(() => saved(doc.pack, "tws")).toThrow("no level has a solution");
    doc.storeWin(stepsReplay("rr."));
    expect(() => saved({ ...doc.pack, rules: "lynx" }, "tws")).toThrow("no level has a solution");
  });

  it("writes chip text as one file or a zip, with a TWS that goes beside it", () => {
    const { doc } = chips(["FOPL .. TA"]);
    doc.storeWin(stepsReplay("rr."));
    expect(saved(doc.pack, "lvl").file.name).toBe("01-test.lvl");
    doc.insertLevels([copyOfLevel(doc.pack, doc.level)]);
    expect(saved(doc.pack, "lvl").file.name).toMatch(/\.zip$/);
    expect(reopened(doc.pack, "lvl", "tws").levels).toEqual(doc.pack.levels);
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
    const { doc } = editing(pack);
    expect(doc.runner.solution(doc.level)).toBeDefined();
  });

  it("that is cut short or too new says so", () => {
    const bytes = encodeDraft(newPack(gameForRules("ms").edit.emptyPack()));
    expect(() => decodeDraft(bytes.subarray(0, 60), ROMS)).toThrow(/the draft, byte/);
    expect(() => decodeDraft(bytes.with(0, 3), ROMS)).toThrow(/newer/);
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

  it("releases a set as a DAT with its DAC and CCX", () => {
    const files = ["CCLP1.dat", "CCLP1-Lynx.dac", "CCLP1.ccx"].map((name) => corpusFile(`chips/${name}`));
    const whole = openPack(files).pack;
    const pack = { ...whole, levels: whole.levels.slice(0, 3), lastLevel: 2, usePasswords: false };
    expect([pack.rules, pack.levels[0].story.length > 0]).toEqual(["lynx", true]);
    expect(reopened(pack, "dat", "dac", "ccx")).toEqual(pack);
  });
});
