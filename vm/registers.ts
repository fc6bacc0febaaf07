/**
 * The devices, as a program sees them. This file is in the rules language, so games import it too.
 * Each register is one 32-bit word; docs/machine.md has the same table.
 */

export const TILE_SIZE = 32;
export const SCREEN_TILES = 9;
export const SCREEN_SIZE = TILE_SIZE * SCREEN_TILES;
export const FRAME_RATE = 60;
export const MAX_MAP_SIDE = 255;
export const MAX_MAP_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE;
/** Of a program that declares no other number. */
export const MAP_LAYERS = 3;
export const MAX_MAP_LAYERS = 8;
export const MAX_VIEW_SIDE = 16;
export const MAX_BUTTONS = 3;
export const MAX_SPRITES = 4096;
export const MAX_COUNTERS = 4;
export const MAX_SLOTS = 8;
export const MAX_SOUNDS = 32;

/** Words of the `io` block, which `boot` and `frame` use. */
export enum Register {
  // Boot parameters, written by the host.
  Level = 0,
  LevelSize = 1,
  Seed = 2,
  Options = 3,
  /** Frames completed since boot. */
  Frame = 4,

  // Keypad and pointer, written by the host before each frame.
  Keypad = 5,
  /** The clicked cell, counted from the player's, while `Key.Click` is down. */
  PointerX = 6,
  PointerY = 7,

  // Pace, written by the program.
  /** The input that the game took in this frame. Cleared before each frame. Undo steps between these. */
  Acted = 8,
  /** A move is still playing out, so step mode keeps the clock running. */
  Busy = 9,
  /** A tap is waiting for its turn, so the host holds back the next one. */
  KeyWaiting = 10,

  /** A bit for each effect that starts in this frame. Cleared before each frame. */
  Sound = 11,

  // Panel, written by the program. Reasons and labels are `text()` numbers.
  Outcome = 12,
  Reason = 13,
  /** Ranks the wins of one level: lower is better. */
  Score = 14,
  /** 0 shows none, 1 the level's hint, and 2 and up its further hints. */
  Hint = 15,
  PlayerX = 16,
  PlayerY = 17,

  /** Written by the program: `frame` has nothing to do before this frame, unless the input changes. */
  Wake = 18,
  /** The input of the last frame, as one number. */
  Input = 19,

  CounterLabel = 20,
  CounterValue = 24,
  SlotLabel = 28,
  SlotTile = 36,
  SlotCount = 44,

  /** Written by the program: keys that combine with the waiting one while it is down, and are not held back. */
  Chord = 52,

  /** Written by the program: the tune to play, from 1. With 0 the level's number picks one, and -1 is silence. */
  Music = 53,

  /** Written by the program: the level is designed for a view of so many cells a side. 0 is the screen. */
  ViewSide = 54,
}
export const IO_WORDS = 64;

/** Words of the `video` block, which only `draw` uses. */
export enum Video {
  /** Written by the host: the whole map is wanted, not only the scrolled view. */
  Overview = 0,
  /** Written by the host: counts frames for idle animation, and may run while the game stands still. */
  Clock = 1,
  MapWidth = 2,
  MapHeight = 3,
  /** The map pixel at the screen's top left corner. */
  ScrollX = 4,
  ScrollY = 5,
  SpriteCount = 6,
  /** Written by the host: a view is wanted that is so many cells wider and higher than the screen. */
  ExtraCells = 7,
}
export const VIDEO_WORDS = 16;

/** A sprite is three words: x and y in map pixels, then its tile. */
export const SPRITE_WORDS = 3;

export enum Key {
  Up = 1,
  Right = 2,
  Down = 4,
  Left = 8,
  /** Lets one step of time pass. */
  Wait = 16,
  /** The three action keys are free for a game's own use. */
  Action = 32,
  Click = 64,
  Action2 = 128,
  /** In an input this is a bit of the pointer, so it cannot be down during a click. */
  Action3 = 512,
}
export const ARROW_KEYS = Key.Up | Key.Right | Key.Down | Key.Left;

export enum Outcome {
  Playing,
  Won,
  Lost,
  /** The level cannot be played under these rules. */
  Unplayable,
}

// One frame's input is one number: the keys, then the pointer's two signed ten-bit offsets.

/** The input for a click on the cell `dx` right of and `dy` below the player. */
export function click(dx: number, dy: number): number {
  return Key.Click | ((dx & 1023) << 8) | ((dy & 1023) << 18);
}

export function inputKeys(input: number): number {
  return input & (input & Key.Click ? 255 : 255 | Key.Action3);
}

export function clickX(input: number): number {
  return (input << 14) >> 22;
}

export function clickY(input: number): number {
  return (input << 4) >> 22;
}
