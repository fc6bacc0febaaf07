/** Reads the tiles of a tileset image. docs/tilesets.md has the layouts. */
import { Tile } from "../../../roms/chips/tiles.ts";
import type { NamedFile } from "../../io/files.ts";
import { InputError } from "../../io/problem.ts";
import { type ColourTile, resample, type Sample } from "../../media/art/true-colour.ts";
import { decodeImage, imageSize, type TrueColourImage } from "../../media/image/decode.ts";
import { CCEDIT_TILESET, isCcEditTileset } from "./formats/unsupported.ts";

const ROWS = 16;
const SMALL_COLUMNS = 7;
const MASKED_COLUMNS = 13;
/** How far on the masked layout has a creature's second picture, and its mask. */
const REPEAT = 3 * ROWS;
const MASK = 6 * ROWS;
const MAX_TILE_SIZE = 128;
const MAX_MEBIBYTES = 16;
const EXPECTED = `a tileset is a BMP or PNG of square tiles, ${ROWS} high and ${SMALL_COLUMNS} or ${MASKED_COLUMNS} wide, such as 336 × 768 or 416 × 512 pixels`;

function readImage({ name, bytes }: NamedFile): TrueColourImage {
  function refuse(message: string): never {
    throw new InputError({ file: name, message });
  }
  const size =
    imageSize(bytes) ??
    refuse(isCcEditTileset({ name, bytes }) ? CCEDIT_TILESET : `this is not a BMP or PNG; ${EXPECTED}`);
  const { width, height } = size;
  const tileSize = height / ROWS;
  if (!Number.isInteger(tileSize) || ![SMALL_COLUMNS, MASKED_COLUMNS].includes(width / tileSize)) {
    const large = ", and an odd width marks Tile World's large, animated layout, which cannot be read";
    refuse(`this image is ${width} × ${height} pixels${width % 2 ? large : ""}; ${EXPECTED}`);
  }
  if (tileSize > MAX_TILE_SIZE)
    refuse(`its tiles are ${tileSize} pixels a side, and the limit is ${MAX_TILE_SIZE}`);
  if (bytes.length > MAX_MEBIBYTES << 20) refuse(`a tileset can have at most ${MAX_MEBIBYTES} MiB`);
  return decodeImage({ name, bytes }, size);
}

/** A tile for each DAT code. Terrain is opaque. */
export function readTileset(file: NamedFile): ColourTile[] {
  const { width, height, pixels } = readImage(file);
  const size = height / ROWS;

  function sample(code: number, x: number, y: number): Sample {
    const at = 4 * (((code % ROWS) * size + y) * width + Math.floor(code / ROWS) * size + x);
    return [pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3] / 255];
  }
  function terrain(code: number, x: number, y: number): Sample {
    const [above, floor] = [sample(code, x, y), sample(Tile.Floor, x, y)];
    const mix = (part: number): number => above[part] * above[3] + floor[part] * (1 - above[3]);
    return [mix(0), mix(1), mix(2), 1];
  }
  function keyed(code: number, x: number, y: number): Sample {
    const [red, green, blue, cover] = sample(code, x, y);
    return [red, green, blue, red === 255 && green === 0 && blue === 255 ? 0 : cover];
  }
  function masked(code: number, x: number, y: number): Sample {
    const [[red, green, blue], mask] = [sample(code + REPEAT, x, y), sample(code + MASK, x, y)];
    return [red, green, blue, mask[0] + mask[1] + mask[2] === 0 ? 0 : 1];
  }

  const figure = width === MASKED_COLUMNS * size ? masked : keyed;
  return Array.from({ length: Tile.Count }, (_, code) =>
    resample(size, (x, y) => (code < Tile.Bug ? terrain : figure)(code, x, y)),
  );
}
