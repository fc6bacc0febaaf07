/** The console's built-in font: the lettering as tiles, in light dots with a dark outline. */
import { TILE_SIZE } from "../../../vm/registers.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import { GLYPHS } from "./capitals.ts";
import { CLEAR, type ColourTile } from "./true-colour.ts";

/** A dot is two pixels a side, and the outline one wide, which fills roms/console/font.ts's 12 × 16. */
const DOT = 2;
const COLUMNS = 5;
const LIGHT = 0xffffff;
const DARK = 0x12131f;

/** What the font shows for a character: itself, its capital, or a question mark. */
export function fontCharacter(character: string): string {
  const capital = character.toUpperCase();
  return GLYPHS.has(capital) ? capital : "?";
}

/** In the tile's top left corner. `character` is one that `fontCharacter` gave. */
export function glyphTile(character: string): ColourTile {
  const dots = GLYPHS.get(character)!;
  const left = 1 + ((COLUMNS - dots[0].length) * DOT) / 2;
  const isLit = (x: number, y: number): boolean =>
    dots[Math.floor((y - 1) / DOT)]?.[Math.floor((x - left) / DOT)] === "#";
  return Array.from({ length: TILE_PIXELS }, (_, at) => {
    const [x, y] = [at % TILE_SIZE, Math.floor(at / TILE_SIZE)];
    if (isLit(x, y)) return LIGHT;
    return [-1, 1].some((dx) => isLit(x + dx, y - 1) || isLit(x + dx, y + 1)) ? DARK : CLEAR;
  });
}
