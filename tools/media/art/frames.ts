import { TILE_PIXELS } from "../../../vm/tiles.ts";
import type { Art } from "../../../vm/types.ts";

/** The tiles of a picture: from its first up to the next picture's. */
export function framesOf({ names, tiles }: Art, name: string): number[] {
  const first = names[name];
  const end = Math.min(tiles.length / TILE_PIXELS, ...Object.values(names).filter((tile) => tile > first));
  return Array.from({ length: end - first }, (_, frame) => first + frame);
}
