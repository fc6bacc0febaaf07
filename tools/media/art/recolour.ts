/** Gives some of a ROM's pictures other colours, such as a pack's own walls and floor. */
import { nearestColour, TILE_PIXELS } from "../../../vm/tiles.ts";
import type { Art } from "../../../vm/types.ts";
import { framesOf } from "./frames.ts";

/** Each colour is written `#rrggbb`. */
export interface ColourScheme {
  backdrop?: string;
  /** In the named pictures, each key of `replace` becomes its value. */
  ramps: { pictures: string[]; replace: Record<string, string> }[];
}

function parseColour(colour: string): [number, number, number] {
  const value = parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** The new colours are added to the palette, since walls and floor share their entries with other pictures. */
export function recolour(art: Art, { backdrop, ramps }: ColourScheme): Art {
  const palette = [...art.palette];
  const tiles = art.tiles.slice();
  if (backdrop) palette.splice(0, 3, ...parseColour(backdrop));
  for (const { pictures, replace } of ramps) {
    const indexes: number[] = [];
    for (const [from, to] of Object.entries(replace)) {
      indexes[nearestColour(art.palette, ...parseColour(from))] = palette.length / 3;
      palette.push(...parseColour(to));
    }
    for (const tile of pictures.flatMap((name) => framesOf(art, name))) {
      for (let at = tile * TILE_PIXELS; at < (tile + 1) * TILE_PIXELS; at++)
        tiles[at] = indexes[tiles[at]] ?? tiles[at];
    }
  }
  return { ...art, palette: Uint8Array.from(palette), tiles };
}
