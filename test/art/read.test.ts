import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../tools/io/problem.ts";
import { readArt } from "../../tools/media/art/read.ts";
import type { Art } from "../../vm/types.ts";

const BLANK = "........\n";
/** Ten lines of one frame, with red at 0/0 and blue at 1/0. */
const FLAG = `picture flag\nrb......\n${BLANK.repeat(7)}\n`;
const START = `colour r #ff0000\ncolour b #0000ff\n${FLAG}`;

const file = (name: string, text: string) => ({ name, bytes: Buffer.from(text) });
const read = (text: string) => readArt([file("a.art", text)]);

/** The coloured cells of a tile drawn at 8 × 8, as "x/y=colour". */
function marks({ tiles }: Art, tile: number) {
  const cells = Array.from({ length: 64 }, (_, at) => [at % 8, at >> 3]);
  const all = cells.map(([x, y]) => `${x}/${y}=${tiles[tile * 1024 + y * 128 + x * 4]}`);
  return all.filter((mark) => !mark.endsWith("=0")).join(" ");
}

test("colours count from 1 after the backdrop, and tiles from 1 after the empty one", () => {
  const art = read(`colour . #010203\n${START}copy 0\npicture next\ncopy flag:1`);
  expect([...art.palette]).toEqual([1, 2, 3, 255, 0, 0, 0, 0, 255]);
  expect(art.names).toEqual({ flag: 1, next: 3 });
  expect([0, 3].map((tile) => marks(art, tile))).toEqual(["", "0/0=1 1/0=2"]);
  expect(art.tiles).toHaveLength(4 * 1024);
});

test.each([8, 16, 32])("a grid of side %i fills the tile", (side) => {
  const { tiles } = read(
    `colour # #ffffff\npicture dot\n${"#".padEnd(side * side, ".").replace(RegExp(`.{${side}}`, "g"), "$&\n")}`,
  );
  expect(tiles.filter(Boolean)).toHaveLength((32 / side) ** 2);
  expect(tiles[1024 + (32 / side - 1) * 33]).toBe(1);
});

test.each([
  ["mirror", "6/0=2 7/0=1"],
  ["flip", "0/7=1 1/7=2"],
  ["right", "7/0=1 7/1=2"],
  ["left", "0/6=2 0/7=1"],
  ["shift -4 8", "0/2=2 7/2=1"],
  ["recolour rb br", "0/0=2 1/0=1"],
  ["recolour r .", "1/0=2"],
  ["shift 4 0 add flag", "0/0=1 1/0=2 2/0=2"],
])("copy with %s", (steps, expected) => {
  expect(marks(read(`${START}copy 0 ${steps}`), 2)).toBe(expected);
});

test("a part can be copied but takes no tile", () => {
  const art = read(`${START.replace("picture", "part")}picture shown\ncopy flag`);
  expect([art.names, art.tiles.length, marks(art, 1)]).toEqual([{ shown: 1 }, 2048, "0/0=1 1/0=2"]);
});

test("only .art files are read, in name order", () => {
  const art = readArt([file("b.ART", "picture b\ncopy flag"), file("notes.txt", "?"), file("a.art", START)]);
  expect(art.names).toEqual({ flag: 1, b: 2 });
});

test("line ends, encoding, indentation, comments and the case of keywords do not matter", () => {
  const text = `\ufeff# Title\n${START}`.replaceAll("colour", "Color").replaceAll("\n", " \r\n\r\n\t");
  for (const encoding of ["utf8", "utf16le"] as const) {
    expect(readArt([{ name: "a.art", bytes: Buffer.from(text, encoding) }])).toEqual(read(START));
  }
});

test("the manual's example reads", () => {
  const example = /```text\n([^`]+)```/.exec(readFileSync("docs/art.md", "utf8"))![1];
  expect(read(example).names).toEqual({ gem: 1, "gem-on-grass": 3 });
});

const colours = Array.from({ length: 254 }, (_, n) => `colour ${String.fromCharCode(0x400 + n)} #000000\n`);

test.each([
  ["colour g green", '13: expected one character and a hex colour, as in "colour r #e04040"'],
  ["colour r #000000", '13: colour "r" is defined twice'],
  [colours.join(""), "266: a palette holds at most 256 colours"],
  ["picture flag", '13: "flag" is defined twice'],
  ["picture two words", "13: expected a name"],
  ["picture bare\n\n", '13: "bare" has no frame'],
  [".......", "13: expected a row of 8 or 16 or 32 pixels, but found 7"],
  [`${BLANK}.........`, "14: expected a row of 8 pixels, but found 9"],
  [`${BLANK}copy 0`, "14: the grid above needs 8 rows, but has 1"],
  ["........", "13: the grid above needs 8 rows, but has 1"],
  ["...?....", '13: colour "?" is not defined'],
  ["draw a cat", '13: expected colour, picture, part, copy, "# " or a row without spaces, but found "draw"'],
  ["copy later", '13: "later" is not defined before this line'],
  ["copy flag:1", '13: "flag" has no frame 1; they count from 0'],
  ["copy flag:x", "13: expected a frame"],
  ["copy 0 spin", "13: expected mirror, flip"],
  ["copy 0 shift 1", "13: the copy line ends too soon"],
  ["copy 0 shift 1 far", "13: expected a shift"],
  ["copy 0 recolour rb r", "13: recolour needs as many new colours as old ones"],
  [`copy 0${" flip".repeat(200)}`, "13: a line holds at most 1000 characters"],
  ["copy 0\n".repeat(4095), "4107: pictures have more than 4095 frames"],
  [`part many\n${"copy flag\n".repeat(16_384)}`, "16397: pictures and parts have more than 16384 frames"],
])("error %#", (text, message) => {
  expect(() => read(START + text)).toThrow(`a.art:${message}`);
});

test("a frame needs a picture in its own file", () => {
  expect(() => readArt([file("a.art", START), file("b.art", BLANK)])).toThrow("b.art:1: a frame needs a");
});

test("a damaged file gives art or a located error", () => {
  const text = `${START}copy 0 shift 1 2 recolour r b add flag:0\n`;
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(edit, ([at, cut, insert]) => {
      let result;
      try {
        result = read(text.slice(0, at) + insert + text.slice(at + cut));
      } catch (error) {
        return error instanceof InputError && error.problems[0].line! > 0;
      }
      return result.tiles.every((colour) => 3 * colour < result.palette.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});
