import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boardRows, paddedRows, readBoard } from "../../tools/games/sokoban/formats/board.ts";
import { startReading } from "../../tools/game/reading.ts";
import { decodeLurd, readLurdText } from "../../tools/games/sokoban/formats/lurd.ts";
import { tidyNotes } from "../../tools/io/text.ts";
import { writePack } from "../../tools/packs/write.ts";
import { fileOf, fixture, open, refusal, SAVINGS, SEEDED, textOf } from "./helpers.ts";

const ROWS = ["#####", "#@$.#", "#####"];
const BOARD = `${ROWS.join("\n")}\n`;
const boards = (text) => open(text).levels.map(boardRows);
const titles = (text) => open(text).levels.map((level) => level.title);
const slc = (...levels) =>
  `<SokobanLevels>\n<Title>T</Title>\n<LevelCollection>\n${levels.join("\n")}\n</LevelCollection>\n</SokobanLevels>\n`;
const slcLevel = (id, rows = ROWS) =>
  `<Level Id="${id}">${rows.map((row) => `<L>${row}</L>`).join("")}</Level>`;

describe("boards", () => {
  it("reads the course's five levels, one of them without walls", () => {
    const { levels } = open(fixture("course.xsb"));
    expect(levels.map(({ width, height }) => `${width}x${height}`)).toEqual([
      "5x3",
      "5x3",
      "5x5",
      "7x7",
      "13x9",
    ]);
    expect(boardRows(levels[0])).toEqual(["-----", "--@--", "-----"]);
  });

  it.each([
    ["run lengths", "5#|#@$.#|5#"],
    ["a bar at the end", "5#|\n#@$.#|\n5#|"],
    ["nested groups", "#2(2(#))|#@$.#|5#"],
    ["letters", "WWWWW\nWpb.W\nWWWWW"],
    ["tabs before every row", "\t\t#####\n\t\t#@$.#\n\t\t#####"],
    ["a mail quote", "He wrote:\n>\n> #####\n> #@$.#\n> #####\n"],
    ["a tight mail quote", ">#####\n>#@$.#\n>#####\n"],
    ["a quote of a quote", "> > #####\n> > #@$.#\n> > #####\n"],
    ["padding", "#####__\n#@$.#--\n#####  \n-----"],
    ["an underlined title", `Easy\n----\n${BOARD}`],
    ["a banner on top", `#########\n#       #\n# Title #\n#       #\n#########\n\n*****\n\n${BOARD}`],
    ["a heading on top", `## 1 ##\n${BOARD}`],
    ["a sample in hidden comments", `:: #####\n:: #@ $.#\n:: #####\n\n${BOARD}`],
    ["a sample in a comment block", `${BOARD}Comment:\n####\n#@ #\n####\nComment-End:`],
  ])("reads %s", (_, text) => expect(boards(text)).toEqual([ROWS]));

  it("reads every alternate character, no-break spaces and empty rows", () => {
    expect(boards("W7W\nWPBb-_\xa0W\n-\n8#")).toEqual([["########", "#+*$   #", "-", "########"]]);
  });

  it("leaves out a board with a stray character, and names its place", () => {
    for (const [rows, place] of [
      ["#####\n#@x.#\n#####", '6:3: level 2: "x" at 2/1'],
      ["##X##\n#@$.#\n#####", '5:3: level 2: "X" at 2/0'],
      ["#####\n#?$.#\n#####", '6:2: level 2: "?" at 1/1'],
      ["#####\n#@$.# oops\n#####", '6:7: level 2: "o" at 6/1'],
      ["5#|#@x.#|5#", '5: level 2: cannot read the encoded board: "x"'],
    ]) {
      const { levels, said } = open(`${BOARD}\n${rows}\n\nLast\n${BOARD}`);
      expect(levels.map((level) => level.title)).toEqual(["", "Last"]);
      expect(said).toEqual([`error pack:${place} is not a board character; the level is left out`]);
    }
  });

  it("keeps a board with two players in its place, as an error", () => {
    const { levels, said } = open(`${BOARD}${BOARD}\n${BOARD}`);
    expect(levels).toHaveLength(2);
    expect(said).toEqual(["error pack:5: level 1: a second player at 1/4; the first is at 1/1"]);
    expect(refusal("#####\n# $.#\n#####")).toBe("pack:1: level 1: the level has no player");
  });

  it("refuses boards and run lengths past the limits", () => {
    expect(open("255#|#@$.250-#|255#").levels[0].width).toBe(255);
    expect(refusal("256#|#@$.#|5#")).toContain("256 × 3; the limit is 255 × 255");
    expect(refusal("@999(999(999(#)))")).toContain("expands to more than");
    expect(refusal(`@${"(".repeat(99)}#${")".repeat(99)}`)).toContain("nest more than 32 deep");
    expect(refusal(`${BOARD}${"\n9999999r\n".repeat(30)}`)).toContain("the input expands to more than");
  });

  it("takes rows exactly as a program gives them", () => {
    expect(paddedRows(readBoard(["   ", " @", ""]))).toEqual(["   ", " @ ", "   "]);
    expect(() => readBoard(["#@", "#x"])).toThrow('"x" at 1/1 is not a board character');
    expect(() => readBoard([])).toThrow("the board is empty");
  });
});

describe("text around boards", () => {
  it.each([
    [`A\n${BOARD}\nB\n\n${BOARD}\n; 3\n\n${BOARD}`, ["A", "B", "3"]],
    [`; Header\n; more\n; 1\n\n${BOARD}`, ["1"]],
    [`${BOARD}Title: A\nAuthor: Y\n\n${BOARD}TITLE: B`, ["A", "B"]],
    [`${BOARD}Author: Y\n\n${BOARD}Rating: 5\n\n${BOARD}`, ["", "", ""]],
    [`${BOARD}\nprose\nmore prose\n${BOARD}`, ["", ""]],
    [`Level 1: Start\n\n${BOARD}\n#50 (3)\n${BOARD}\nD\n${BOARD}`, ["Level 1: Start", "#50 (3)", "D"]],
    [`Title: A\nAuthor: Y\n${BOARD}\nTitle: B\n${BOARD}`, ["A", "B"]],
  ])("finds the titles of %j", (text, expected) => expect(titles(text)).toEqual(expected));

  it("gives each note and record to its owner", () => {
    const text = `Collection: Set\nauthor: X\nAbout it\n\nOne\n${BOARD}Author: Y\nHard\n\nBest 12/1\n2(lr)1\n0R*u\nSolver: Z\n\nSolution: l1u1\nSolution: RR\n`;
    expect(open(text)).toMatchObject({
      title: "Set",
      author: "X",
      notes: "About it",
      levels: [
        {
          title: "One",
          author: "Y",
          notes: "Hard",
          records: [
            { title: "Best 12/1", moves: "lrlrRRRRRRRRRR*u", notes: "Solver: Z\n\nSolution: l1u1" },
            { title: "Solution", moves: "RR", notes: "" },
          ],
        },
      ],
    });
  });

  it("applies a pack's Game line to its levels", () => {
    const { levels } = open(`Game: Hexoban\n\n${BOARD}\n${BOARD}Game: Sokoban`);
    expect(levels.map((level) => level.otherGrid)).toEqual([true, false]);
  });

  it.each(Object.entries(SAVINGS))("reads the same with %s", (_, save) => {
    const text = `Title: Schöne Größen\n\nDéjà vu\n\n${BOARD}Author: François\n\nSolution\nR\n`;
    expect(open(fileOf(save(text)))).toEqual(open(text));
    const xml = `<?xml version="1.0" encoding="ISO-8859-1"?>\n${slc(slcLevel("Déjà vu"))}`;
    expect(titles(fileOf(save(xml)))).toEqual(["Déjà vu"]);
  });
});

describe("SLC", () => {
  it("salvages the sound levels of broken XML", () => {
    const broken = open(slc(slcLevel("A"), slcLevel("B").replace("</L>", ""), slcLevel("C")));
    expect([broken.title, ...broken.levels.map((level) => level.title)]).toEqual(["T", "A", "C"]);
    expect(broken.said).toEqual([expect.stringMatching(/^error pack:5: level 2: bad XML/)]);
    const cut = open(slc(slcLevel("A"), slcLevel("B")).slice(0, -50));
    expect([cut.levels.length, cut.said.length]).toEqual([1, 1]);
  });

  it("reads empty rows, and never expands a declared entity", () => {
    const text = `<!DOCTYPE SokobanLevels [<!ENTITY a "boom">]>${slc(slcLevel("&a;&amp;", ["#", "", ...ROWS, ""]))}`;
    expect(boards(text)).toEqual([["#", "-", ...ROWS]]);
    expect(titles(text)).toEqual(["&a;&"]);
  });

  it("refuses to drop move records unless asked", () => {
    const pack = open(`${BOARD}\nR`);
    expect(writePack(pack, "slc")).toMatchObject({ files: [], losses: [{ level: 1, severity: "error" }] });
    expect(boards(writePack(pack, "slc", { lossy: true }).files)).toEqual([ROWS]);
  });
});

describe("LURD", () => {
  const moves = (lurd, pack = `${BOARD}\n`.repeat(3)) =>
    open([fileOf(pack), fileOf(lurd, "moves")]).levels.map((level) => level.records[0]?.moves);

  it("expands run lengths across line breaks", () => {
    expect(decodeLurd("3r 2U\n1\n0d 2(l2(u))")).toBe("rrrUUddddddddddluuluu");
    for (const text of ["l1", "2(l", "l)", "lx", "99999999r"])
      expect(() => decodeLurd(text)).toThrow("cannot read");
  });

  it("gives a line to each level", () => {
    expect(readLurdText("; mine\n2R\n\nu\n", startReading("", []))).toEqual(["RR", "", "u"]);
    expect(moves("R\n\n2lR\n")).toEqual(["R", undefined, "llR"]);
    expect(moves("My solutions\n\nR\n\nuR\n\ndR\n")).toEqual(["R", "uR", "dR"]);
    expect(moves("R\nuR\ndR", `${BOARD}\n${BOARD.replace("$", "x")}\n${BOARD}`)).toEqual(["R", "dR"]);
    expect(open([fileOf(`${BOARD}\n${BOARD}`), fileOf("R\nRx", "moves")]).said).toEqual([
      'error moves:2:2: level 2: cannot read the moves: "x" is not a move; use l, u, r and d',
    ]);
  });
});

describe("writing", () => {
  const AWKWARD =
    `Plain~Two words~1~R~dull~3r~#####~#@$.#~@~-----~5#|#@$.#|5#~*~[]~B~#50 (3)~; semi~;~:: hidden
> #@$.#~> said~Title: other~Author: other~Collection: c~Copyright: c~Comment:~Comment: x~Comment-End:
Solution: rR~Solution:~Solution~Moves-Title: x~Key: value~Date: today~Email: a@b~Url: u~<b>&amp;"'</b>
日本語~`.split(/[~\n]/);
  const line = fc.oneof(
    fc.constantFrom(...AWKWARD),
    fc.string({ maxLength: 8 }).map((text) => text.trim()),
  );
  const notes = fc
    .array(
      fc.oneof(
        line,
        line.map((text) => `  ${text}`),
      ),
      { maxLength: 4 },
    )
    .map((lines) => tidyNotes(lines.join("\n")));
  const credits = { title: line, author: line, notes };
  const board = fc
    .tuple(
      fc.array(fc.stringMatching(/^[ #.$*]{0,6}$/), { minLength: 1, maxLength: 4 }),
      fc.nat(),
      fc.constantFrom("@", "+$"),
    )
    .map(([rows, at, player]) => rows.with(at % rows.length, rows[at % rows.length] + player))
    .map((rows) => open(slc(slcLevel("", rows))).levels[0]);
  const moves = fc.stringMatching(/^(\[[lurd]{0,2}\])?[lurdLURD]{1,150}\*?$/, { size: "large" });
  const records = fc.array(fc.record({ title: line, notes, moves }), { maxLength: 2 });
  const level = fc
    .tuple(board, fc.record({ ...credits, records }))
    .map(([cells, text]) => ({ ...cells, ...text }));
  const packs = fc.record({
    ...credits,
    game: fc.constant("sokoban"),
    levels: fc.array(level, { minLength: 1, maxLength: 3 }),
  });

  it.each(["xsb", "sok", "slc"])("%s keeps every level, title, author, note and record", (format) => {
    fc.assert(
      fc.property(packs, (pack) => {
        if (format === "slc") for (const each of pack.levels) each.records = [];
        const { said: _, ...read } = open(writePack(pack, format).files, { name: "Untitled" });
        expect(read).toEqual({ ...pack, title: pack.title || "Untitled" });
      }),
      SEEDED,
    );
  });

  it("writes ordinary packs plainly", () => {
    const pack = open(`Title: My Set\n\nOne\n${BOARD}Author: Y\n\nSolution\nR`);
    const [sok] = writePack(pack, "sok").files;
    expect([sok.name, textOf(sok)]).toEqual([
      "my-set.sok",
      `Collection: My Set\n\nOne\n\n${BOARD}Author: Y\n\nSolution\nR\n`,
    ]);
    expect(textOf(writePack(pack, "xsb").files[0])).toBe(
      `; Title: My Set\n\n; One\n\n${BOARD}; Author: Y\n\n; Solution\nR\n`,
    );
  });

  it("lists a board that would read back as text", () => {
    const pack = { ...open(BOARD), levels: [readBoard(["$ ."])] };
    expect(writePack(pack, "xsb")).toMatchObject({ files: [], losses: [{ level: 1 }] });
  });
});
