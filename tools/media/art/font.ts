/** The console's built-in font: Latin-1 as tiles, in light dots with a dark outline. */
import { TILE_SIZE } from "../../../vm/registers.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import { GLYPHS } from "./capitals.ts";
import { ACCENTS, FINE_SIGNS, SHORT_LETTERS, SIGNS } from "./latin-1.ts";
import { CLEAR, type ColourTile } from "./true-colour.ts";

/** A dot is two pixels a side, and the outline one wide, which fills roms/console/font.ts's 12 × 16. */
const DOT = 2;
const COLUMNS = 5;
const LIGHT = 0xffffff;
const DARK = 0x12131f;
const AROUND = [-1, 0, 1];

/** Any white space is drawn as a space. */
export function isInFont(character: string): boolean {
  return /^[\s!-~¡-ÿ]$/.test(character);
}

/** What the font shows for one of its characters: a small letter is its capital, but for ß and µ. */
export function fontCharacter(character: string): string {
  return SIGNS.has(character) ? character : character.toUpperCase();
}

function enlarged(dots: string[]): string[] {
  const margin = ".".repeat(((COLUMNS - dots[0].length) * DOT) / 2);
  return dots.flatMap((row) => Array<string>(DOT).fill(margin + row.replace(/./g, (dot) => dot.repeat(DOT))));
}

function pixelsOf(character: string): string[] {
  const dots = GLYPHS.get(character) ?? SIGNS.get(character);
  if (dots) return enlarged(dots);
  const [letter, accent] = character.normalize("NFD");
  return FINE_SIGNS.get(character) ?? [...ACCENTS.get(accent)!, ...enlarged(SHORT_LETTERS.get(letter)!)];
}

/** In the tile's top left corner. `character` is one that `fontCharacter` gave. */
export function glyphTile(character: string): ColourTile {
  const pixels = pixelsOf(character);
  const isLit = (x: number, y: number): boolean => pixels[y - 1]?.[x - 1] === "#";
  return Array.from({ length: TILE_PIXELS }, (_, at) => {
    const [x, y] = [at % TILE_SIZE, Math.floor(at / TILE_SIZE)];
    if (isLit(x, y)) return LIGHT;
    return AROUND.some((dx) => AROUND.some((dy) => isLit(x + dx, y + dy))) ? DARK : CLEAR;
  });
}
