/** The tile section. A tile that is another one turned or mirrored is stored as a reference to it. */
import type { ByteReader, ByteWriter } from "../bytes.ts";
import { TILE_SIZE } from "../registers.ts";
import { TILE_PIXELS } from "../tiles.ts";
import { type Art, MAX_TILES } from "../types.ts";

const ORIENTATIONS = 8;
const LAST = TILE_SIZE - 1;

/** Bit 0 mirrors left to right, bit 1 top to bottom, and bit 2 swaps the axes. */
function orient(tile: Uint8Array, orientation: number): Uint8Array {
  const turned = new Uint8Array(TILE_PIXELS);
  const [columnStep, rowStep] = orientation & 4 ? [TILE_SIZE, 1] : [1, TILE_SIZE];
  const step = orientation & 1 ? -columnStep : columnStep;
  for (let y = 0, to = 0; y < TILE_SIZE; y++) {
    let from = (orientation & 2 ? LAST - y : y) * rowStep + (orientation & 1 ? LAST * columnStep : 0);
    for (const end = to + TILE_SIZE; to < end; from += step) turned[to++] = tile[from];
  }
  return turned;
}

function tileAt(tiles: Uint8Array, index: number): Uint8Array {
  return tiles.subarray(index * TILE_PIXELS, (index + 1) * TILE_PIXELS);
}

function keyOf(tile: Uint8Array): string {
  return String.fromCharCode.apply(null, tile as unknown as number[]);
}

export function writeTiles(out: ByteWriter, { tiles, names }: Art): void {
  out.list(Object.entries(names), ([name, tile]) => {
    out.text(name);
    out.unsigned(tile);
  });
  const references = new Map<string, number>();
  out.unsigned(tiles.length / TILE_PIXELS);
  for (let index = 0; index < tiles.length / TILE_PIXELS; index++) {
    const tile = tileAt(tiles, index);
    const reference = references.get(keyOf(tile));
    out.unsigned(reference ?? 0);
    if (reference) continue;
    out.raw(tile);
    for (let orientation = ORIENTATIONS - 1; orientation >= 0; orientation--) {
      references.set(keyOf(orient(tile, orientation)), 1 + index * ORIENTATIONS + orientation);
    }
  }
}

export function readTiles(input: ByteReader, palette: Uint8Array): Art {
  if (palette.length % 3 !== 0 || palette.length < 3 || palette.length > 3 * 256) {
    input.fail("the palette must have 1 to 256 colours");
  }
  const names = input.list(MAX_TILES, "picture names", () => [input.text(), input.unsigned()]);
  const count = input.atMost(MAX_TILES, "tiles");
  const tiles = new Uint8Array(count * TILE_PIXELS);
  let highestColour = 0;
  for (let index = 0; index < count; index++) {
    const reference = input.atMost(index * ORIENTATIONS, "tile reference") - 1;
    const tile =
      reference < 0
        ? input.raw(TILE_PIXELS)
        : orient(tileAt(tiles, Math.floor(reference / ORIENTATIONS)), reference);
    tiles.set(tile, index * TILE_PIXELS);
    // One native call: a loop over the pixels would end before it was compiled.
    if (reference < 0)
      highestColour = Math.max(highestColour, Math.max.apply(null, tile as unknown as number[]));
  }
  if (3 * highestColour >= palette.length) input.fail("a tile uses a colour that is not in the palette");
  return { palette, tiles, names: Object.fromEntries(names) };
}
