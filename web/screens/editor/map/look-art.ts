/** The editor's pictures of cells as the tiles of an `Art`, so that the machine's renderer can draw a map of them. */
import type { Size } from "../../../../tools/game/pack.ts";
import { nearestColour, TILE_PIXELS } from "../../../../vm/tiles.ts";
import type { Art } from "../../../../vm/types.ts";
import type { Scene } from "../../../../vm/video.ts";

/** It shows where a cell has no picture. */
const BACKDROP = [0x1f, 0x1d, 0x31];
const MAX_COLOURS = 256;
/** A new `Art` must be shrunk and drawn afresh, so each has room for more tiles. */
const SPARE_TILES = 64;

/** A look's tile is the one after its number, as tile 0 is empty. */
export function sceneOf(looks: Int32Array, { width, height }: Size): Scene {
  const tileMap = new Int32Array(looks.length);
  for (let cell = 0; cell < looks.length; cell++) tileMap[cell] = looks[cell] + 1;
  return { mapWidth: width, mapHeight: height, layers: 1, tileMap, sprites: new Int32Array(0) };
}

export class LookArt {
  art: Art;
  private readonly indexes = new Map<number, number>();
  private colourCount = 1;

  /** The game's colours come first, as tiles shrink best to those. The marks' colours join them while there is room. */
  constructor(gamePalette: Uint8Array) {
    const palette = Uint8Array.from({ length: 3 * MAX_COLOURS }, (_, at) => BACKDROP[at % 3]);
    this.art = { palette, tiles: new Uint8Array(0), names: {} };
    // The first is the backdrop again, since a tile cannot show colour 0 and must never shrink to an unused entry.
    this.indexOf(BACKDROP[0], BACKDROP[1], BACKDROP[2]);
    for (let at = 3; at < gamePalette.length; at += 3)
      this.indexOf(gamePalette[at], gamePalette[at + 1], gamePalette[at + 2]);
  }

  add(look: number, { data }: ImageData): void {
    const start = (look + 1) * TILE_PIXELS;
    if (start >= this.art.tiles.length) {
      const tiles = new Uint8Array(start + SPARE_TILES * TILE_PIXELS);
      tiles.set(this.art.tiles);
      this.art = { ...this.art, tiles };
    }
    for (let at = 0; at < TILE_PIXELS; at++) {
      const opacity = data[4 * at + 3] / 255;
      const part = (index: number): number =>
        Math.round(data[4 * at + index] * opacity + BACKDROP[index] * (1 - opacity));
      this.art.tiles[start + at] = this.indexOf(part(0), part(1), part(2));
    }
  }

  private indexOf(red: number, green: number, blue: number): number {
    const { palette } = this.art;
    const colour = (red << 16) | (green << 8) | blue;
    let index = this.indexes.get(colour);
    if (index !== undefined) return index;
    if (this.colourCount < MAX_COLOURS) palette.set([red, green, blue], 3 * (index = this.colourCount++));
    else index = nearestColour(palette, red, green, blue);
    this.indexes.set(colour, index);
    return index;
  }
}
