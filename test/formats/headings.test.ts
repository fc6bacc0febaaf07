import { expect, it } from "vitest";
import { readGridLevels } from "../../tools/games/grid/levels-file.ts";
import { fileOf, open, refusal } from "./helpers.ts";

const BOARD = "#####\n#@$.#\n#####\n";
const credits = (text) =>
  open(text.replaceAll("%", BOARD)).levels.map(({ title, author, notes }) => `${title}|${author}|${notes}`);

it.each([
  ["Level 1\n%\nLevel 2\n'Duh!'\n%\nLevel 3\n%", ["Level 1||", "'Duh!'||Level 2", "Level 3||"]],
  ["One\nAuthor: A\n%\nTwo\nAuthor: B\n%", ["One|A|", "Two|B|"]],
  ["; One\n; Author: A\n\n%\n; Two\n; Author: B\n\n%", ["One|A|", "Two|B|"]],
  ["Title: One\nAuthor: A\n\n%\nTitle: Two\nAuthor: B\n\n%", ["One|A|", "Two|B|"]],
  ["Maze: 1\nSize: 5\n\n%\nMaze: 2\nSize: 6\n\n%", ["Maze: 1||Size: 5", "Maze: 2||Size: 6"]],
])("gives a board the paragraph above it in %j", (text, expected) => {
  expect(credits(text)).toEqual(expected);
});

it.each([
  ["Title: Pack\n\n%\nTitle: One\nAuthor: A\n\n%\nTitle: Two\nAuthor: B\n", ["One|A|", "Two|B|"]],
  ["One\n\n%Easy\nAuthor: A\n%", ["One|A|Easy", "||"]],
  ["%\nEasy\nand short\n\n%", ["||Easy\nand short", "||"]],
])("leaves a board the notes below it in %j", (text, expected) => {
  expect(credits(text)).toEqual(expected);
});

it("does not take a file's header for the first title of a game of one's own", () => {
  const levels = readGridLevels(fileOf("; My levels\n\n; One\n; hint: Go\n\n#@#\n\n#@-#\n"));
  expect(levels.map(({ title, hint }) => [title, hint])).toEqual([
    ["One", "Go"],
    ["", ""],
  ]);
});

it("locates a mistyped solution in a game of one's own", () => {
  expect(() => readGridLevels(fileOf("; solution: rrx\n#@#\n"))).toThrow('pack:1:15: "x" is not a move');
});

it("locates the fault in even a tiny chip text level", () => {
  expect(refusal("Tiny\n2,x,0,0,A\n\nFOPL,TA,\n")).toMatch(/^pack:2:1: expected "width,height/);
  expect(refusal("Tiny\n2,1,0,0,1234\n\nXX,YY,\n")).toMatch(/^pack:4:1: unknown field code "XX" at 0\/0/);
});
