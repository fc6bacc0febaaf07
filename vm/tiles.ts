/** A cartridge's tiles at any size, for views of the whole map. */
import { TILE_SIZE } from "./registers.ts";
import type { Art } from "./types.ts";

export const TILE_PIXELS = TILE_SIZE * TILE_SIZE;

/** Never colour 0, which would be a hole. */
export function nearestColour(palette: Uint8Array, red: number, green: number, blue: number): number {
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

/** Each tile is scaled when it is first drawn, so that a zoom pays only for those in view. */
export class SizedTiles {
  readonly size: number;
  readonly count: number;
  private readonly art: Art;
  private readonly made: (DataView | undefined)[];

  constructor(art: Art, size: number) {
    this.art = art;
    this.size = size;
    this.count = art.tiles.length / TILE_PIXELS;
    this.made = Array.from({ length: this.count });
  }

  pixelsOf(tile: number): DataView {
    return (this.made[tile] ??= this.scale(tile));
  }

  private scale(tile: number): DataView {
    const { art, size } = this;
    const nearest = (step: number): number => Math.floor(((step + 0.5) * TILE_SIZE) / size);
    const pixels = new Uint8Array(size * size);
    for (let y = 0; y < size; y++) {
      const row = tile * TILE_PIXELS + nearest(y) * TILE_SIZE;
      for (let x = 0; x < size; x++)
        pixels[y * size + x] =
          size < TILE_SIZE ? shrinkPixel(art, tile, size, x, y) : art.tiles[row + nearest(x)];
    }
    return new DataView(pixels.buffer);
  }
}

/** A zoom passes through many sizes, and only the latest are kept. */
const SIZES_KEPT = 8;
const kept = new WeakMap<Art, SizedTiles[]>();

export function sizedTiles(art: Art, size: number): SizedTiles {
  const sets = kept.get(art) ?? [];
  const tiles = sets.find((set) => set.size === size) ?? new SizedTiles(art, size);
  if (tiles !== sets[0]) kept.set(art, [tiles, ...sets.filter((set) => set !== tiles)].slice(0, SIZES_KEPT));
  return tiles;
}
