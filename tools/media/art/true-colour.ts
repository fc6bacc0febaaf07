/** Brings true-colour squares of any size to the machine's tiles and palette. */
// The build loads this file in plain Node, which cannot import these exports by name.
import * as gifenc from "gifenc";
import { TILE_SIZE } from "../../../vm/registers.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";
import type { Art } from "../../../vm/types.ts";

/** Red, green and blue, and how much of the pixel is covered, from 0 to 1. */
export type Sample = [number, number, number, number];
/** A colour as 0xrrggbb, or `CLEAR`, for each pixel of a tile. */
export type ColourTile = number[];
export const CLEAR = -1;

/** Colour 0 is the backdrop. */
const MAX_COLOURS = 255;
/** The quantiser sorts colours into bins by these bits, and its time grows with the square of the bins in use. */
const FINE_BIN_MASK = 0xf8fcf8;
/** With more, the 4,096 coarser bins are used. */
const MAX_FINE_BINS = 8192;

export const colourOf = (red: number, green: number, blue: number): number =>
  (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);
export const partsOf = (colour: number): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** Each pixel is the average of the area that it covers in a square of `size` pixels a side. */
export function resample(size: number, sampleAt: (x: number, y: number) => Sample): ColourTile {
  const step = size / TILE_SIZE;
  const overlap = (source: number, target: number): number =>
    (Math.min(source + 1, (target + 1) * step) - Math.max(source, target * step)) / step;
  return Array.from({ length: TILE_PIXELS }, (_, at) => {
    const [x, y] = [at % TILE_SIZE, Math.floor(at / TILE_SIZE)];
    let [red, green, blue, covered] = [0, 0, 0, 0];
    for (let row = Math.floor(y * step); row < (y + 1) * step; row++) {
      for (let column = Math.floor(x * step); column < (x + 1) * step; column++) {
        const sample = sampleAt(column, row);
        const weight = sample[3] * overlap(column, x) * overlap(row, y);
        red += sample[0] * weight;
        green += sample[1] * weight;
        blue += sample[2] * weight;
        covered += weight;
      }
    }
    // A tile has no partial cover, so a half-clear shadow becomes a chequer.
    return covered < ((x + y) & 1 ? 0.3 : 0.7)
      ? CLEAR
      : colourOf(red / covered, green / covered, blue / covered);
  });
}

export function colourTileOf({ palette, tiles }: Art, tile: number): ColourTile {
  return Array.from(tiles.subarray(tile * TILE_PIXELS, (tile + 1) * TILE_PIXELS), (index) =>
    index === 0 ? CLEAR : colourOf(palette[3 * index], palette[3 * index + 1], palette[3 * index + 2]),
  );
}

/** Gives each colour the one that stands for it: itself, if there is `room` for all. */
export function reduction(colours: number[], room: number = MAX_COLOURS): Map<number, number> {
  const distinct = [...new Set(colours)];
  if (distinct.length <= room) return new Map(distinct.map((colour) => [colour, colour]));
  const bytes = new Uint8Array(4 * colours.length).fill(255);
  colours.forEach((colour, at) => bytes.set(partsOf(colour), 4 * at));
  const bins = new Set(distinct.map((colour) => colour & FINE_BIN_MASK)).size;
  const palette = gifenc.quantize(bytes, room, { format: bins > MAX_FINE_BINS ? "rgb444" : "rgb565" });
  return new Map(
    distinct.map((colour) => {
      const [red, green, blue] = palette[gifenc.nearestColorIndex(palette, partsOf(colour))];
      return [colour, colourOf(red, green, blue)];
    }),
  );
}

/** `backdrop` is the red, green and blue of colour 0. */
export function quantise(tiles: ColourTile[], backdrop: Uint8Array): Pick<Art, "palette" | "tiles"> {
  const pixels: number[] = [];
  for (const tile of new Set(tiles)) for (const colour of tile) if (colour !== CLEAR) pixels.push(colour);
  const reduced = reduction(pixels);
  const colours = [...new Set(reduced.values())];
  const indexes = new Map([...reduced].map(([colour, kept]) => [colour, 1 + colours.indexOf(kept)]));
  const indexed = new Uint8Array(tiles.length * TILE_PIXELS);
  tiles.forEach((tile, at) =>
    indexed.set(
      tile.map((colour) => indexes.get(colour) ?? 0),
      at * TILE_PIXELS,
    ),
  );
  return { palette: Uint8Array.from([...backdrop, ...colours.flatMap(partsOf)]), tiles: indexed };
}
