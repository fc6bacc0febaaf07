/** The video device: layers of tiles, then sprites, drawn into a framebuffer of palette indexes. */
import type { Memory } from "./memory.ts";
import {
  MAP_LAYERS,
  MAX_MAP_SIDE,
  MAX_SPRITES,
  SCREEN_SIZE,
  SPRITE_WORDS,
  TILE_SIZE,
  Video,
} from "./registers.ts";
import { scaledTiles } from "./tiles.ts";
import type { Art } from "./types.ts";

/** Where the map lies on the screen. */
export interface View {
  /** In cells. */
  mapWidth: number;
  mapHeight: number;
  /** Screen pixels a cell. */
  cellSize: number;
  /** The screen position of the map's top left corner. */
  left: number;
  top: number;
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

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** All ones in each byte of a word that is not 0. */
function solidBytes(word: number): number {
  const topBits = (word | ((word & 0x7f7f7f7f) + 0x7f7f7f7f)) & 0x80808080;
  return Math.imul(topBits >>> 7, 255);
}

/** Four pixels at a time, where a row has room for them. */
function drawTile(
  screen: DataView,
  tiles: DataView,
  size: number,
  tile: number,
  left: number,
  top: number,
): void {
  const start = tile * size * size;
  if (tile <= 0 || start >= tiles.byteLength) return;
  const firstX = Math.max(0, -left);
  const endX = Math.min(size, SCREEN_SIZE - left);
  const endY = Math.min(size, SCREEN_SIZE - top);
  for (let y = Math.max(0, -top); y < endY; y++) {
    const from = start + y * size;
    const to = (top + y) * SCREEN_SIZE + left;
    let x = firstX;
    for (; x + 4 <= endX; x += 4) {
      const colours = tiles.getInt32(from + x, true);
      screen.setInt32(to + x, colours | (screen.getInt32(to + x, true) & ~solidBytes(colours)), true);
    }
    for (; x < endX; x++) {
      const colour = tiles.getUint8(from + x);
      if (colour !== 0) screen.setUint8(to + x, colour);
    }
  }
}

export function render(framebuffer: Uint8Array, memory: Memory, art: Art): void {
  const [, video, tileMap, sprites] = memory.arrays;
  const { mapWidth, mapHeight, cellSize, left, top } = currentView(memory);
  const screen = viewOf(framebuffer);
  const tiles = viewOf(scaledTiles(art, cellSize));
  const first = (edge: number): number => Math.max(0, Math.floor(-edge / cellSize));
  const endX = Math.min(mapWidth, Math.ceil((SCREEN_SIZE - left) / cellSize));
  const endY = Math.min(mapHeight, Math.ceil((SCREEN_SIZE - top) / cellSize));

  framebuffer.fill(0);
  for (let y = first(top); y < endY; y++) {
    for (let x = first(left); x < endX; x++) {
      for (let layer = 0; layer < MAP_LAYERS; layer++) {
        const tile = tileMap[(y * mapWidth + x) * MAP_LAYERS + layer];
        if (tile !== 0) drawTile(screen, tiles, cellSize, tile, left + x * cellSize, top + y * cellSize);
      }
    }
  }
  const scale = (pixel: number): number => Math.round((pixel * cellSize) / TILE_SIZE);
  const end = Math.min(video[Video.SpriteCount], MAX_SPRITES) * SPRITE_WORDS;
  for (let at = 0; at < end; at += SPRITE_WORDS) {
    drawTile(
      screen,
      tiles,
      cellSize,
      sprites[at + 2],
      left + scale(sprites[at]),
      top + scale(sprites[at + 1]),
    );
  }
}
