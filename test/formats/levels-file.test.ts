import { describe, expect, it } from "vitest";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { writeGridLevels } from "../../tools/games/grid/write-levels.ts";
import { storedLetters } from "../../tools/replay/solutions.ts";
import { faultFile, fileOf } from "./helpers.ts";

const read = (text) => readGridLevels(fileOf(text, "levels.txt"));

describe("a field of levels.txt", () => {
  it("goes on where it is given again", () => {
    const [level] = readGridLevels(faultFile("repeated-fields.txt"));
    expect(level).toMatchObject({ title: "Puddle", notes: "", hint: "one\ntwo" });
    expect(level.solutions.map(storedLetters)).toEqual(["rrdll"]);
    expect(read("; Note\n; author: A\n; TITLE: T\n; author: B\n@")).toMatchObject([
      { title: "T", notes: "Note", author: "A, B" },
    ]);
  });

  it("names the grid below, where there are no blank lines", () => {
    expect(read("; Title: A\n@\n; Title: B\n@").map(({ title }) => title)).toEqual(["A", "B"]);
  });

  it("is refused if it is a second password, or no move", () => {
    expect(() => read("; password: A\n; password: B\n@")).toThrow(
      "levels.txt:2: the level already has another",
    );
    expect(() => read("; solution: rr x\n@")).toThrow('levels.txt:1:16: "x" is not a move');
  });

  it("is written so that it reads the same", () => {
    const levels = read("; title: hint: none\n; Note\n; hint: one\n; hint: two\n@");
    const { files, losses } = writeGridLevels({ title: "", cartridge: { rom: {} }, levels });
    expect([readGridLevels(files[0]), losses]).toEqual([levels, []]);
    expect(levels[0].title).toBe("hint: none");
  });
});

it.each([
  ["more than 1000000 levels", () => "@\n\n".repeat(1_000_001)],
  ["more than 8000000 lines", () => `@${"\n".repeat(8_000_001)}`],
  ["expands to more than 268435456 cells", () => `${"#".repeat(255)}\n${"#\n".repeat(254)}\n`.repeat(4200)],
  [
    "levels.txt:1: the solution has more than 10000000 moves",
    () => `${`; solution: ${"r".repeat(5_000_001)}\n`.repeat(2)}@`,
  ],
])("levels.txt is refused with %s", (message, text) => expect(() => read(text())).toThrow(message));
