import { expect, it } from "vitest";
import { Square } from "../../roms/sokoban/layout.ts";
import { linkPack } from "../../tools/packs/link-built-in.ts";
import { writePack } from "../../tools/packs/write.ts";
import { Machine } from "../../vm/machine.ts";
import { corpusFile, describeCorpus } from "../corpus.ts";
import { solutionsOf, verify } from "../harness.ts";
import { open } from "./helpers.ts";

const ONE = "01 = very trivial, but solution is nonempty";

// File, levels, first title, last title, move records, greatest width, greatest height, levels with problems.
const FACTS = [
  ["microban.txt", 155, "1", "155 'The Dungeon'", 0, 30, 17, []],
  ["microban-2.txt", 135, "1", "135 'Fractal'", 0, 47, 41, []],
  ["microban-3.txt", 101, "1", "101", 0, 47, 42, []],
  ["microban-4.txt", 102, "1", "102", 0, 49, 44, []],
  ["sasquatch.txt", 50, "1", "50 'Particle Theory'", 0, 30, 18, []],
  ["yoshio-handmade.txt", 54, "撃ち合い", "ルンバ", 0, 19, 12, []],
  ["shapiro.txt", 61, "1", "61", 0, 19, 16, [7, 8, 9, 10, 11, 12]],
  ["yasgen-100.sok", 100, "1", "5", 100, 9, 8, []],
  ["small-collection.sok", 3, "Sokoban Level 1", "A", 3, 19, 14, [3]],
  ["sokevo.sok", 107, "Level 1", "Level 107", 0, 10, 10, []],
  ["chrysalis-07.sok", 50, "Level 1", "Level 50", 0, 80, 80, []],
  ["parsing-rle.sok", 12, "Level 1", "Steaming Hot", 13, 48, 45, [10]],
  ["empty-rows-rle.sok", 9, "Interior empty rows", "RLE rows and normal board rows", 0, 8, 12, [5]],
  ["titles.sok", 4, "Title 1", "#50 (3)", 1, 6, 3, []],
  ["saved-games.sok", 11, "bipartite deadlock 1", "No advanced simple deadlock", 8, 21, 20, []],
  ["inactive-boxes.sok", 1, "Level", "Level", 0, 8, 3, [1]],
  ["single-titled.xsb", 1, ONE, ONE, 0, 5, 3, []],
  ["single-bare.xsb", 1, "", "", 0, 8, 10, []],
  ["novoban.xsb", 50, "1", "50", 13, 11, 11, []],
  ["kokoban.slc", 41, "The bubble", "The staircase", 0, 17, 12, []],
  ["aeternus.slc", 1, "Aeternus", "Aeternus", 0, 200, 200, []],
  ["escapology.slc", 15, "Simple Escape", "Houdini V", 0, 11, 17, []],
];

const read = (...names) => open(names.map((name) => corpusFile(`sokoban/${name}`)));
const score = ({ moves }) => [moves.replace(/[^a-z]/gi, "").length, moves.replace(/[^A-Z]/g, "").length];

describeCorpus("published Sokoban packs", () => {
  it.each(FACTS)("%s has its known facts", (name, ...facts) => {
    const { levels, said } = read(name);
    expect([
      levels.length,
      levels[0].title,
      levels.at(-1).title,
      levels.flatMap((level) => level.records).length,
      Math.max(...levels.map((level) => level.width)),
      Math.max(...levels.map((level) => level.height)),
      [...new Set(said.map((line) => Number(/level (\d+)/.exec(line)[1])))],
    ]).toEqual(facts);
  });

  it.each(FACTS)("%s is the same after XSB, SOK and SLC", (name) => {
    const { said: _, ...pack } = read(name);
    const same = (first, second) =>
      expect(JSON.stringify({ ...first, said: 0 })).toBe(JSON.stringify({ ...second, said: 0 }));
    same(open(writePack(pack, "xsb").files), pack);
    same(open(writePack(pack, "sok").files), pack);
    const levels = pack.levels.map((level) => ({ ...level, records: [] }));
    same(open(writePack({ ...pack, levels }, "slc").files), { ...pack, levels });
  });

  it.each([
    ["microban", [33, 8], [20652, 5228]],
    ["microban-2", [48, 16], [28584, 5439]],
    ["microban-3", [76, 23], [15636, 3450]],
    ["microban-4", [34, 12], [46806, 5518]],
    ["yoshio-handmade", [210, 48], [9875, 1921]],
  ])("%s takes a solution for each level from its .lurd", (name, first, total) => {
    const { levels, said } = read(`${name}.lurd`, `${name}.txt`);
    const scores = levels.map((level) => score(level.records[0]));
    expect(scores[0]).toEqual(first);
    expect([0, 1].map((column) => scores.reduce((sum, pair) => sum + pair[column], 0))).toEqual(total);
    expect(said).toEqual([]);
  });

  it.each([
    ["yasgen-100.sok", { won: 100 }],
    ["small-collection.sok", { won: 2 }],
    ["parsing-rle.sok", { won: 9, unfinished: 2, illegal: 2 }],
    ["titles.sok", { won: 1 }],
    ["saved-games.sok", { unfinished: 8 }],
    ["novoban.xsb", { won: 13 }],
  ])("the records of %s end as %j", (name, expected) => {
    const cartridge = linkPack(read(name));
    const machine = new Machine(cartridge);
    const counts = {};
    for (let level = 1; level <= cartridge.levels.length; level++) {
      for (const solution of solutionsOf(cartridge, level)) {
        const { outcome } = verify(machine, level, solution);
        counts[outcome] = (counts[outcome] ?? 0) + 1;
      }
    }
    expect(counts).toEqual(expected);
  });

  it("keeps credits in every encoding", () => {
    expect(read("microban.txt")).toMatchObject({ title: "Microban", author: "David W. Skinner" });
    const kokoban = read("kokoban.slc");
    expect([kokoban.author, kokoban.levels[6].title]).toEqual(["François Marques", "Déjà vu ?"]);
    expect(read("escapology.slc").notes).toContain('"Houdini V"');
    const { levels } = read("yoshio-handmade.txt");
    expect(levels.filter((level) => !level.title.startsWith("soko"))).toHaveLength(37);
    expect(levels[0].notes).toMatch(/^soko001\nよく/);
    expect(levels[1]).toMatchObject({ title: "soko002", author: "村瀬 芳生" });
  });

  it("reads encoded boards and moves as their plain spellings", () => {
    const sampler = read("parsing-rle.sok").levels;
    const [original, , hexagonal] = read("small-collection.sok").levels;
    expect(sampler[6].cells).toEqual(original.cells);
    expect([...sampler[6].records, ...sampler[7].records.slice(0, 2)].map(score)).toEqual([
      [230, 97],
      [96, 25],
      [116, 19],
    ]);
    expect(original.records.slice(0, 2).map(score)).toEqual([
      [230, 97],
      [230, 97],
    ]);
    expect([original.otherGrid, hexagonal.otherGrid]).toEqual([false, true]);
    const [first, ...others] = read("empty-rows-rle.sok").levels.slice(6);
    expect([first.width, first.height]).toEqual([7, 9]);
    expect(others.map((level) => level.cells)).toEqual([first.cells, first.cells]);
  });

  it("keeps the marks of saved games", () => {
    const { levels } = read("saved-games.sok");
    expect(
      levels.flatMap((level) => level.records).filter(({ moves }) => moves.startsWith("[")),
    ).toHaveLength(6);
    expect(score({ moves: levels[9].records[0].moves.split("*")[0] })).toEqual([75, 18]);
  });

  it("finds every box of the largest board", () => {
    expect(read("aeternus.slc").levels[0].cells.filter((cell) => cell & Square.Box)).toHaveLength(11048);
  });
});
