import { describe, expect, it } from "vitest";
import { readTileset } from "../../tools/games/chips/tileset-image.ts";
import { splitPacks } from "../../tools/packs/split.ts";
import { writePack } from "../../tools/packs/write.ts";
import { faultFile, fileOf, open, refusal } from "./helpers.ts";

const BOARD = "#####\n#@$.#\n#####\n";

describe("moves on the line of their title", () => {
  it.each([
    [faultFile("boxman-solution.txt"), "Solution (Moves: 1, Pushs: 1)"],
    [
      `${BOARD}Best Solution [moves: 1, pushes: 1, time: 0:00:01, by a program]: R`,
      "Best Solution [moves: 1, pushes: 1, time: 0:00:01, by a program]",
    ],
    [`${BOARD}Solution (Moves: 1):\nR\n`, "Solution (Moves: 1)"],
    [`${BOARD}  Solution(moves：1)：R\n`, "Solution(moves：1)"],
  ])("are a record, also when written again (%#)", (file, title) => {
    const pack = open(file);
    expect(pack.levels).toMatchObject([{ notes: "", records: [{ title, moves: "R" }] }]);
    expect(open(writePack(pack, "sok").files).levels).toEqual(pack.levels);
  });
});

describe("a board for another grid", () => {
  it.each([
    [faultFile("yasc-puzzle-type.sok"), [true]],
    [`Puzzle Type: Trioban\n\n${BOARD}\n${BOARD}Puzzle Type: Sokoban\n`, [true, false]],
    [`${BOARD}Game: Sokoban\nPuzzleType: Hexoban\n\n${BOARD}`, [true, false]],
    [`${BOARD}\nSolution\nR\nGame: Hexoban\n`, [true]],
  ])("is kept and marked, also when written again (%#)", (file, marks) => {
    const pack = open(file);
    for (const { levels } of [pack, open(writePack(pack, "sok").files)])
      expect(levels.map(({ otherGrid }) => otherGrid)).toEqual(marks);
  });
});

describe("a DAC", () => {
  const dat = faultFile("three.dat");
  const dac = (text) => fileOf(text, "a.dac");

  it.each([
    [faultFile("comment.dac"), 'comment.dac:3: lastlevel is "2 # end", not a positive number'],
    [dac("file=three.dat\nruleset=lynx # new"), 'a.dac:2: the ruleset is "lynx # new", not "ms" or "lynx"'],
    [
      dac("file=three.dat # here\nruleset=lynx"),
      'a.dac: these settings are for "three.dat # here", which is not among the files',
    ],
    [
      dac("file=../three.dat\nruleset=lynx"),
      'a.dac:1: the pack must be a file name with no directory, not "../three.dat"',
    ],
  ])("with a fault stops its pack (%#)", (file, message) => expect(refusal([file, dat])).toBe(message));

  it("with a fault stops no other pack", () => {
    const { packs, problems } = splitPacks([faultFile("comment.dac"), dat, fileOf(BOARD, "b.xsb")]);
    expect(packs.map(({ source }) => source)).toEqual(["b.xsb"]);
    expect(problems).toMatchObject([{ severity: "error", file: "comment.dac", line: 3 }]);
  });

  it("may have a banner and settings before the pack's name", () => {
    const text = "# ***** $5 *****\nruleset=lynx\nfile=three.dat\n";
    expect(open([dac(text), dat])).toMatchObject({ rules: "lynx", said: [] });
  });
});

describe("a file that cannot be read is named", () => {
  it("as CCEdit's tileset", () => {
    const tis = fileOf("CCTILE02\x05\0\0\0Tiles\0\0\0\0", "art");
    expect(refusal(tis)).toContain("a CCEdit tileset (.tis)");
    expect(() => readTileset(tis)).toThrow("art: this is a CCEdit tileset (.tis)");
  });

  it("as SokoSolve's library", () => {
    const ssx =
      '<?xml version="1.0"?>\n<SokobanLibrary>\n<Row>#####</Row>\n<Row>#PXO#</Row>\n</SokobanLibrary>';
    expect(refusal(ssx)).toMatch(/^pack: this is a SokoSolve library \(\.ssx\)/);
  });
});

it("joining packs gives no level a copy of an endless author", () => {
  const files = [fileOf(`Author: ${"x".repeat(1001)}\n\n${BOARD}`, "a.sok"), fileOf(BOARD, "b.sok")];
  expect(refusal(files)).toBe("a.sok: an author has more than 1000 characters");
});

it.each([
  ["pack: the file has more than 1000000 levels", () => "#@$.#\n\n".repeat(1_000_001)],
  ["pack: the file has more than 1000000 levels", () => `<SokobanLevels>${"<Level>".repeat(1_000_001)}`],
  ["pack: a DAC can have at most 10000 lines", () => `file=a.dat${"\nname=a".repeat(10_000)}`],
])("a file is refused before it is parsed: %s", (message, text) => expect(refusal(text())).toBe(message));

it("a CCX of endless tags is left out", () => {
  const { said } = open([faultFile("three.dat"), `<levelset>${"<a/>".repeat(1_000_000)}</levelset>`]);
  expect(said).toEqual([expect.stringMatching(/^error pack: a CCX can have at most .* 1000000 tags/)]);
});
