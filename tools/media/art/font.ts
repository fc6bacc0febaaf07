/** The console's built-in font: capitals, digits and the rest of ASCII, in light dots with a dark outline. */
import { TILE_SIZE } from "../../../vm/registers.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import { LETTERS, ROWS } from "./capitals.ts";
import { CLEAR, type ColourTile } from "./true-colour.ts";

/** Some characters, and their dots by row and then by character. */
const SETS: [characters: string, rows: string[][]][] = [
  [LETTERS, ROWS],
  set("0123456789", [
    ".###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###.",
    "#...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...#",
    "#..## ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#",
    "#.#.# ..#.. ..##. .###. #..#. ....# ####. ..#.. .###. .####",
    "##..# ..#.. .#... ....# ##### ....# #...# ..#.. #...# ....#",
    "#...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....#",
    ".###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###.",
  ]),
  set(".,:;'\"`?-+=*/\\_|^~", [
    ". .. . .. # #.# #. .###. ..... ..... ..... ..... ....# #.... ..... # ..#.. .....",
    ". .. . .. # #.# .# #...# ..... ..#.. ..... #.#.# ....# #.... ..... # .#.#. .....",
    ". .. # .# . ... .. ....# ..... ..#.. ##### .###. ...#. .#... ..... # #...# .#...",
    ". .. . .. . ... .. ..##. ##### ##### ..... ##### ..#.. ..#.. ..... # ..... #.#.#",
    ". .. . .. . ... .. ..#.. ..... ..#.. ##### .###. .#... ...#. ..... # ..... ...#.",
    ". .# # .# . ... .. ..... ..... ..#.. ..... #.#.# #.... ....# ..... # ..... .....",
    "# #. . #. . ... .. ..#.. ..... ..... ..... ..... #.... ....# ##### # ..... .....",
  ]),
  set("()[]{}<>#$%&@×", [
    "..# #.. ### ### .## ##. ... ... .#.#. ..#.. ##..# .##.. .###. .....",
    ".#. .#. #.. ..# .#. .#. ..# #.. .#.#. .#### ##..# #..#. #...# #...#",
    "#.. ..# #.. ..# .#. .#. .#. .#. ##### #.#.. ...#. #.#.. #.### .#.#.",
    "#.. ..# #.. ..# #.. ..# #.. ..# .#.#. .###. ..#.. .#... #.#.# ..#..",
    "#.. ..# #.. ..# .#. .#. .#. .#. ##### ..#.# .#... #.#.# #.### .#.#.",
    ".#. .#. #.. ..# .#. .#. ..# #.. .#.#. ####. #..## #..#. #.... #...#",
    "..# #.. ### ### .## ##. ... ... .#.#. ..#.. #..## .##.# .###. .....",
  ]),
];

/** A dot is two pixels a side, and the outline one wide, which fills roms/console/font.ts's 12 × 16. */
const DOT = 2;
const COLUMNS = 5;
const LIGHT = 0xffffff;
const DARK = 0x12131f;

function set(characters: string, rows: string[]): [string, string[][]] {
  return [characters, rows.map((row) => row.split(" "))];
}

/** What the font shows for a character: itself, its capital, or a question mark. */
export function fontCharacter(character: string): string {
  const capital = character.toUpperCase();
  return capital.length === 1 && SETS.some(([characters]) => characters.includes(capital)) ? capital : "?";
}

/** In the tile's top left corner. `character` is one that `fontCharacter` gave. */
export function glyphTile(character: string): ColourTile {
  const [characters, rows] = SETS.find(([some]) => some.includes(character))!;
  const dots = rows.map((row) => row[characters.indexOf(character)]);
  const left = 1 + ((COLUMNS - dots[0].length) * DOT) / 2;
  const isLit = (x: number, y: number): boolean =>
    dots[Math.floor((y - 1) / DOT)]?.[Math.floor((x - left) / DOT)] === "#";
  return Array.from({ length: TILE_PIXELS }, (_, at) => {
    const [x, y] = [at % TILE_SIZE, Math.floor(at / TILE_SIZE)];
    if (isLit(x, y)) return LIGHT;
    return [-1, 1].some((dx) => isLit(x + dx, y - 1) || isLit(x + dx, y + 1)) ? DARK : CLEAR;
  });
}
