/** The video device: layers of tiles, then sprites, drawn into a picture of palette indexes. */
import type { Cells, Memory } from "./memory.ts";
import {
  MAX_MAP_CELLS,
  MAX_MAP_SIDE,
  MAX_SPRITES,
  SCREEN_SIZE,
  SPRITE_WORDS,
  TILE_SIZE,
  Video,
} from "./registers.ts";
import { type SizedTiles, sizedTiles } from "./tiles.ts";
import type { Art } from "./types.ts";

/** Where the map lies in a picture, in whole pixels. */
export interface Placement {
  cellSize: number;
  /** The position of the map's top left corner. */
  left: number;
  top: number;
}

/** Where the map lies on the screen, and its size in cells. */
export interface View extends Placement {
  mapWidth: number;
  mapHeight: number;
}

const side = (cells: number): number => Math.max(0, Math.min(cells, MAX_MAP_SIDE));

export function currentView(memory: Memory): View {
  const video = memory.arrays[1];
  const mapWidth = side(video[Video.MapWidth]);
  const mapHeight = side(video[Video.MapHeight]);
  if (!video[Video.Overview]) {
    return {
      mapWidth,
      mapHeight,
      cellSize: TILE_SIZE,
      left: 0 - video[Video.ScrollX],
      top: 0 - video[Video.ScrollY],
    };
  }
  const cellSize = Math.min(TILE_SIZE, Math.floor(SCREEN_SIZE / Math.max(mapWidth, mapHeight)));
  const centre = (cells: number): number => (SCREEN_SIZE - cells * cellSize) >> 1;
  return { mapWidth, mapHeight, cellSize, left: centre(mapWidth), top: centre(mapHeight) };
}

/** Palette indexes, row by row. */
export interface Picture {
  pixels: Uint8Array;
  width: number;
  height: number;
}

/** In pixels. The right and bottom edges are not part of it. */
export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What the program's `draw` left in the video arrays. The next `draw` overwrites it. */
export interface Scene {
  mapWidth: number;
  mapHeight: number;
  /** How many tiles `tileMap` has for each cell. */
  layers: number;
  tileMap: Cells;
  /** Only those in use. */
  sprites: Cells;
}

export function currentScene(memory: Memory): Scene {
  const [, video, tileMap, sprites] = memory.arrays;
  const count = Math.max(0, Math.min(video[Video.SpriteCount], MAX_SPRITES));
  return {
    mapWidth: side(video[Video.MapWidth]),
    mapHeight: side(video[Video.MapHeight]),
    layers: tileMap.length / MAX_MAP_CELLS,
    tileMap,
    sprites: sprites.subarray(0, count * SPRITE_WORDS),
  };
}

/** From a sprite's map pixels to those of a picture. */
export const scaled = (pixel: number, cellSize: number): number => Math.round((pixel * cellSize) / TILE_SIZE);

/** All ones in each byte of a word that is not 0. */
function solidBytes(word: number): number {
  const topBits = (word | ((word & 0x7f7f7f7f) + 0x7f7f7f7f)) & 0x80808080;
  return Math.imul(topBits >>> 7, 255);
}

/** Four pixels at a time, where a row has room for them. */
function drawTile(
  screen: DataView,
  width: number,
  clip: Rectangle,
  tiles: SizedTiles,
  tile: number,
  left: number,
  top: number,
): void {
  const { size } = tiles;
  const firstX = Math.max(0, clip.left - left);
  const firstY = Math.max(0, clip.top - top);
  const endX = Math.min(size, clip.right - left);
  const endY = Math.min(size, clip.bottom - top);
  if (firstX >= endX || firstY >= endY || tile <= 0 || tile >= tiles.count) return;
  const pixels = tiles.pixelsOf(tile);
  for (let y = firstY; y < endY; y++) {
    const from = y * size;
    const to = (top + y) * width + left;
    let x = firstX;
    for (; x + 4 <= endX; x += 4) {
      const colours = pixels.getInt32(from + x, true);
      screen.setInt32(to + x, colours | (screen.getInt32(to + x, true) & ~solidBytes(colours)), true);
    }
    for (; x < endX; x++) {
      const colour = pixels.getUint8(from + x);
      if (colour !== 0) screen.setUint8(to + x, colour);
    }
  }
}

/** Fills the framebuffer or any other picture. `clip` is the part of it to draw. */
export function render(
  { pixels, width, height }: Picture,
  { mapWidth, mapHeight, layers, tileMap, sprites }: Scene,
  art: Art,
  { cellSize, left, top }: Placement,
  clip: Rectangle = { left: 0, top: 0, right: width, bottom: height },
): void {
  const screen = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  const tiles = sizedTiles(art, cellSize);
  const firstX = Math.max(0, Math.floor((clip.left - left) / cellSize));
  const firstY = Math.max(0, Math.floor((clip.top - top) / cellSize));
  const endX = Math.min(mapWidth, Math.ceil((clip.right - left) / cellSize));
  const endY = Math.min(mapHeight, Math.ceil((clip.bottom - top) / cellSize));

  if (clip.right - clip.left === width) pixels.fill(0, clip.top * width, clip.bottom * width);
  else
    for (let y = clip.top; y < clip.bottom; y++)
      pixels.fill(0, y * width + clip.left, y * width + clip.right);
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      for (let layer = 0; layer < layers; layer++) {
        const tile = tileMap[(y * mapWidth + x) * layers + layer];
        if (tile !== 0) drawTile(screen, width, clip, tiles, tile, left + x * cellSize, top + y * cellSize);
      }
    }
  }
  for (let at = 0; at < sprites.length; at += SPRITE_WORDS) {
    const x = left + scaled(sprites[at], cellSize);
    const y = top + scaled(sprites[at + 1], cellSize);
    drawTile(screen, width, clip, tiles, sprites[at + 2], x, y);
  }
}
