/** Lays a game's pictures out on a sheet, as the manual's legend shows them. */
import { TILE_SIZE } from "../../../vm/registers.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import type { Art } from "../../../vm/types.ts";
import { encodePng } from "../image/png.ts";

const ZOOM = 2;
const GAP = 2;
const PITCH = TILE_SIZE + GAP;

/** An enlarged, indexed PNG of `tiles` in rows of `columns`, each drawn over the tile `ground`. */
export function renderSheet(art: Art, tiles: number[], columns: number, ground: number): Uint8Array {
  const width = ZOOM * (Math.min(columns, tiles.length) * PITCH - GAP);
  const height = ZOOM * (Math.ceil(tiles.length / columns) * PITCH - GAP);
  const colourAt = (x: number, y: number): number => {
    const tile = tiles[Math.floor(y / PITCH) * columns + Math.floor(x / PITCH)];
    if (tile === undefined || x % PITCH >= TILE_SIZE || y % PITCH >= TILE_SIZE) return 0;
    const at = (y % PITCH) * TILE_SIZE + (x % PITCH);
    return art.tiles[tile * TILE_PIXELS + at] || art.tiles[ground * TILE_PIXELS + at];
  };
  const data = new Uint8Array(width * height).map((_, at) =>
    colourAt(Math.floor((at % width) / ZOOM), Math.floor(at / width / ZOOM)),
  );
  return encodePng(data, art.palette, width);
}
