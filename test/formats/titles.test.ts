import { describe, expect, it } from "vitest";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { writePack } from "../../tools/packs/write.ts";
import { chipText, fileOf, fixture, open, textOf } from "./helpers.ts";

const BOARD = "#####\n#@$.#\n#####\n";
const ROOM = "######\n#    #\n#@$ .#\n######\n";
const summary = ({ levels }) =>
  levels.map(({ title, records }) => [title, ...records.map(({ moves }) => moves)].join(" / "));

describe("a title spelled with the letters of moves", () => {
  it("is kept", () => expect(summary(open(fixture("lull.txt")))).toEqual(["Dull", "Lull", "Rudd"]));

  it.each(["Lulu", "DULL", "dull", "D", "Ur", "Dr Dull", "Lull 2", "Lull (2)", "3D"])(
    "such as %s",
    (title) => {
      expect(summary(open(`A\n\n${ROOM}\n${title}\n\n${BOARD}`))).toEqual(["A", title]);
      expect(summary(open(`A\n\n${ROOM}\nSolution\nRR\n\n${title}\n\n${BOARD}`))).toEqual(["A / RR", title]);
    },
  );

  it("may head a paragraph", () => {
    const text = ["A", "Lull"].map((title) => `${title}\nAuthor: Y\n${BOARD}`).join("\n");
    expect(summary(open(text))).toEqual(["A", "Lull"]);
  });

  it("is moves if it wins, is called a solution, or can be played in a pack without titles", () => {
    expect(summary(open(`A\n\n${ROOM}\nRR\n\n${BOARD}`))).toEqual(["A / RR", ""]);
    expect(summary(open(`A\n\n${ROOM}\nSolution\n\nLull\n\n${BOARD}`))).toEqual(["A / Lull", ""]);
    expect(summary(open(`${ROOM}\nur\n\n${BOARD}`))).toEqual([" / ur", ""]);
  });

  it.each(["sok", "xsb"])("is not made of an untitled record by writing %s", (format) => {
    const pack = open(`${BOARD}\n${BOARD}`);
    pack.levels[0].records = [{ title: "", notes: "", moves: "Lull" }];
    expect(open(writePack(pack, format).files).levels).toEqual(pack.levels);
  });
});

it.each(["<levelset>", "<SokobanLevels>", '<?xml version="1.0"?><levelset/>', "file=a.dat", "CC2M"])(
  "a chip level may be titled %s",
  (title) => {
    const { files } = writePack(open(chipText(["FOPL,TA"], { title, hint: "</levelset>" })), "lvl");
    expect(open(files).levels[0]).toMatchObject({ title, hint: "</levelset>" });
  },
);

it.each(["<levelset>", "<SokobanLevels>"])("a Sokoban level may be titled %s", (title) => {
  expect(summary(open(`${title}\n\n${BOARD}`))).toEqual([title]);
});

it("a SOK names its pack with Collection:", () => {
  const [file] = writePack(open(`Title: Set\n\nA\n${BOARD}`), "sok").files;
  expect(textOf(file)).toBe(`Collection: Set\n\nA\n\n${BOARD}`);
  expect(open(file).title).toBe("Set");
});

describe("levels.txt", () => {
  it.each([
    ["no gap", "; A\n; solution: r\n#@-\n; B\n; solution: rr\n#@--\n"],
    ["no gap, and fields first", "; solution: r\n; A\n#@-\n; solution: rr\n; B\n#@--\n"],
    ["no gap, and solutions below", "; A\n#@-\n; solution: r\n; B\n#@--\n; solution: rr\n"],
    ["gaps below the titles only", "; A\n; solution: r\n\n#@-\n; B\n; solution: rr\n\n#@--\n"],
    ["all text below", "#@-\n; A\n; solution: r\n\n#@--\n; B\n; solution: rr\n"],
    ["notes below", "; A\n; solution: r\n#@-\n; Easy\n\n; B\n; solution: rr\n#@--\n"],
  ])("with %s has two levels", (_, text) => {
    const levels = readGridLevels(fileOf(text));
    expect(
      levels.map(({ title, cells, solutions }) => [
        title,
        textOf({ bytes: cells }),
        textOf({ bytes: solutions[0].data }),
      ]),
    ).toEqual([
      ["A", "#@-", "r"],
      ["B", "#@--", "rr"],
    ]);
  });
});
