/**
 * A Chip's Challenge level as both ROMs read it: the header, the upper and the lower layer, then each list.
 * A list is a count and its entries. Numbers are 16 bits, low byte first; a place is an x and a y byte.
 */

/** Numbered as in DAT files. */
export enum Direction {
  North,
  West,
  South,
  East,
  None,
}

export enum Header {
  Width = 0,
  Height = 1,
  Flags = 2,
  Time = 3,
  Chips = 5,
  Number = 7,
  Size = 9,
}

/** `ChipsLevel` in the tools says what each means. */
export enum Flag {
  TextRules = 1,
  PathFrogs = 2,
}

/** Every entry starts with a place. */
export enum List {
  Monsters,
  // Then the place at the wire's far end.
  Traps,
  Cloners,
  Tanks,
  CloneExits,
  /** Then four places. An unset one is off every map. */
  Teleports,
  /** Then four numbers. */
  KeyStacks,
  Count,
}
export const ENTRY_BYTES = [2, 4, 4, 4, 4, 10, 10];
export const UNSET = 255;

export const FRAMES_PER_TICK = 3;
export const TICKS_PER_SECOND = 20;

// The options register holds a solution's stepping and its first random force floor direction.

/** The inputs are a solution's, so each reaches the rules on its very tick. */
export const RECORDED_INPUT = 64;

export function optionsFor(stepping: number, slide: number): number {
  return (stepping & 7) | ((slide & 7) << 3);
}

export function steppingOf(options: number): number {
  return options & 7;
}

export function slideOf(options: number): number {
  return (options >> 3) & 7;
}
