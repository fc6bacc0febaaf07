/**
 * What a game sees of the console: the devices, and short ways to use them.
 * A game outside this package imports it as "tilecart/console". It is compiled, never run as JavaScript.
 */
import {
  MAX_SPRITES,
  Outcome,
  Register,
  SCREEN_SIZE,
  SCREEN_TILES,
  SPRITE_WORDS,
  TILE_SIZE,
  Video,
} from "../vm/registers.ts";

export * from "../vm/registers.ts";
export * from "./console/font.ts";
export * from "./console/keys.ts";
export * from "./console/random.ts";

/** Indexed by `Register`. */
export declare const io: Int32Array;
/** Indexed by `Video`. Like the next two, it is for `draw` only, and is cleared before each. */
export declare const video: Int32Array;
/** The `layers` of game.json. */
export declare const MAP_LAYERS: number;
/** `MAP_LAYERS` tiles for each cell, bottom first, in reading order. Its elements hold any of the game's tiles. */
export declare const tileMap: Uint8Array;
export declare const sprites: Int32Array;

/** A byte of the level that was booted. The first two are its width and height. */
export declare function levelByte(index: number): number;

// The compiler turns each of these into a number.
/** A label or reason for the panel. */
export declare function text(words: string): number;
/** The first tile of a picture in the game's art. Add the frame's number to it. */
export declare function picture(name: string): number;
/** An effect in the game's sounds. */
export declare function sound(name: string): number;
/** A tune in the game's music. */
export declare function tune(name: string): number;
/** The code of an ASCII character. */
export declare function char(character: string): number;

type TypedArrayConstructor =
  | Uint8ArrayConstructor
  | Int8ArrayConstructor
  | Uint16ArrayConstructor
  | Int16ArrayConstructor
  | Int32ArrayConstructor;

/**
 * An array of records that takes little RAM: `records(100, { x: Uint8Array })`. Each field starts as 0, and wraps as an
 * element of its type of array does.
 */
export declare function records<Fields extends Record<string, TypedArrayConstructor>>(
  length: number,
  fields: Fields,
): { [Name in keyof Fields]: number }[];

/** Prints strings and numbers while a game runs from its folder. A cartridge leaves it out. */
export declare function trace(...values: (string | number | boolean)[]): void;

export function play(effect: number): void {
  io[Register.Sound] |= 1 << effect;
}

/** Takes the place of the tune that the level's number picks. Asking for the one that is playing does nothing. */
export function playMusic(chosen: number): void {
  io[Register.Music] = chosen;
}

export function stopMusic(): void {
  io[Register.Music] = -1;
}

export function isPlaying(): boolean {
  return io[Register.Outcome] === Outcome.Playing;
}

/** Of two wins, the one with the lower score is better. */
export function win(score: number): void {
  io[Register.Outcome] = Outcome.Won;
  io[Register.Score] = score;
}

export function lose(reason: number): void {
  io[Register.Outcome] = Outcome.Lost;
  io[Register.Reason] = reason;
}

export function refuseLevel(reason: number): void {
  io[Register.Outcome] = Outcome.Unplayable;
  io[Register.Reason] = reason;
}

export function showCounter(index: number, label: number, value: number): void {
  io[Register.CounterLabel + index] = label;
  io[Register.CounterValue + index] = value;
}

export function showSlot(index: number, label: number, tile: number, count: number): void {
  io[Register.SlotLabel + index] = label;
  io[Register.SlotTile + index] = tile;
  io[Register.SlotCount + index] = count;
}

export function showPlayer(x: number, y: number): void {
  io[Register.PlayerX] = x;
  io[Register.PlayerY] = y;
}

function scrollFor(focus: number, cells: number): number {
  const viewSize = SCREEN_SIZE + video[Video.ExtraCells] * TILE_SIZE;
  const spare = cells * TILE_SIZE - viewSize;
  if (spare < 0) return spare >> 1;
  return Math.max(0, Math.min(focus - ((viewSize - TILE_SIZE) >> 1), spare));
}

/** Starts a picture. The view follows the tile at a map pixel, stops at the edges, and centres a small map. */
export function showMap(width: number, height: number, focusX: number, focusY: number): void {
  video[Video.MapWidth] = width;
  video[Video.MapHeight] = height;
  video[Video.ScrollX] = video[Video.Overview] ? 0 : scrollFor(focusX, width);
  video[Video.ScrollY] = video[Video.Overview] ? 0 : scrollFor(focusY, height);
}

// The cells that `showMap` put in view run from `firstColumn` up to `endColumn`, and likewise for rows.

export function firstColumn(): number {
  return Math.max(0, Math.floor(video[Video.ScrollX] / TILE_SIZE));
}

export function firstRow(): number {
  return Math.max(0, Math.floor(video[Video.ScrollY] / TILE_SIZE));
}

function endFor(first: number, cells: number): number {
  return video[Video.Overview] ? cells : Math.min(cells, first + SCREEN_TILES + 1 + video[Video.ExtraCells]);
}

export function endColumn(): number {
  return endFor(firstColumn(), video[Video.MapWidth]);
}

export function endRow(): number {
  return endFor(firstRow(), video[Video.MapHeight]);
}

/** Lays a tile over those already in a cell. With all layers taken, it replaces the top one. */
export function drawTile(x: number, y: number, tile: number): void {
  let at = (y * video[Video.MapWidth] + x) * MAP_LAYERS;
  for (let layer = 1; layer < MAP_LAYERS && tileMap[at] !== 0; layer++) at++;
  tileMap[at] = tile;
}

/** Draws a tile at a map pixel, over all cells and earlier sprites. */
export function drawSprite(x: number, y: number, tile: number): void {
  const count = video[Video.SpriteCount];
  if (count === MAX_SPRITES) return;
  sprites[count * SPRITE_WORDS] = x;
  sprites[count * SPRITE_WORDS + 1] = y;
  sprites[count * SPRITE_WORDS + 2] = tile;
  video[Video.SpriteCount] = count + 1;
}
