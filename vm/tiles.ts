/** Smaller copies of a cartridge's tiles, for the overview. */
import { TILE_SIZE } from "./registers.ts";
import type { Art } from "./types.ts";

export const TILE_PIXELS = TILE_SIZE * TILE_SIZE;

/** Never colour 0, which would be a hole. */
function nearestColour(palette: Uint8Array, red: number, green: number, blue: number): number {
  let best = 1;
  let bestDistance = Infinity;
  for (let at = 3; at < palette.length; at += 3) {
    const distance =
      3 * (palette[at] - red) ** 2 + 4 * (palette[at + 1] - green) ** 2 + 2 * (palette[at + 2] - blue) ** 2;
    if (distance < bestDistance) [best, bestDistance] = [at / 3, distance];
  }
  return best;
}

/** The average colour of the pixels that one smaller pixel covers. */
function shrinkPixel({ palette, tiles }: Art, tile: number, size: number, x: number, y: number): number {
  const edge = (step: number): number => Math.floor((step * TILE_SIZE) / size);
  let [red, green, blue, solid, all] = [0, 0, 0, 0, 0];
  for (let row = edge(y); row < edge(y + 1); row++) {
    for (let column = edge(x); column < edge(x + 1); column++, all++) {
      const at = 3 * tiles[tile * TILE_PIXELS + row * TILE_SIZE + column];
      if (at === 0) continue;
      red += palette[at];
      green += palette[at + 1];
      blue += palette[at + 2];
      solid++;
    }
  }
  // Generous to thin marks, which would otherwise vanish from a large map.
  if (solid * (size > 4 ? 2 : 6) < all) return 0;
  return nearestColour(palette, red / solid, green / solid, blue / solid);
}

const scaled = new WeakMap<Art, Uint8Array[]>();

/** All the tiles, at `size` pixels a side. */
export function scaledTiles(art: Art, size: number): Uint8Array {
  if (size === TILE_SIZE) return art.tiles;
  const sets = scaled.get(art) ?? [];
  scaled.set(art, sets);
  return (sets[size] ??= new Uint8Array((art.tiles.length / TILE_PIXELS) * size * size).map((_, at) =>
    shrinkPixel(art, Math.floor(at / size / size), size, at % size, Math.floor(at / size) % size),
  ));
}
