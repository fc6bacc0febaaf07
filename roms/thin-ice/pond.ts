/** The map: the ground of each cell, and the thing that is on it. Cells are numbered in reading order. */
import { char, levelByte, MAX_MAP_CELLS } from "tilecart/console";

export enum Ground {
  Water,
  ThinIce,
  ThickIce,
  SlickIce,
  Snow,
}

export enum Thing {
  None,
  Fish,
  Snowball,
  Rock,
  Pine,
  Igloo,
}

/** In the order of the arrows' bits in the keypad, and of the penguin's pictures. */
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];
export const DOWN = 2;

/** One cell stands for everywhere off the map. It has a rock, so no move needs to test for the edge. */
export const OUTSIDE = MAX_MAP_CELLS;

export const ground = new Uint8Array(MAX_MAP_CELLS + 1);
export const things = new Uint8Array(MAX_MAP_CELLS + 1);
export let width = 0;
export let height = 0;
export let start = OUTSIDE;
export let hasIgloo = false;

export function columnOf(cell: number): number {
  return cell % width;
}

export function rowOf(cell: number): number {
  return Math.floor(cell / width);
}

export function neighbour(cell: number, direction: number): number {
  const x = columnOf(cell) + STEP_X[direction];
  const y = rowOf(cell) + STEP_Y[direction];
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : OUTSIDE;
}

/** How many more times the ice of a cell can be stepped on. */
export function layersAt(cell: number): number {
  return ground[cell] === Ground.ThickIce ? 2 : ground[cell] === Ground.ThinIce ? 1 : 0;
}

function lay(cell: number, below: Ground, thing: Thing = Thing.None): void {
  ground[cell] = below;
  things[cell] = thing;
}

function readCell(cell: number, character: number): void {
  if (character === char("-")) lay(cell, Ground.ThinIce);
  else if (character === char("=")) lay(cell, Ground.ThickIce);
  else if (character === char("/")) lay(cell, Ground.SlickIce);
  else if (character === char("f")) lay(cell, Ground.ThinIce, Thing.Fish);
  else if (character === char("o")) lay(cell, Ground.ThinIce, Thing.Snowball);
  else if (character === char("#")) lay(cell, Ground.Snow, Thing.Rock);
  else if (character === char("T")) lay(cell, Ground.Snow, Thing.Pine);
  else if (character === char("H")) lay(cell, Ground.Snow, Thing.Igloo);
  else if (character === char(".") || character === char("@")) lay(cell, Ground.Snow);
  if (character === char("@")) start = cell;
  if (character === char("H")) hasIgloo = true;
}

export function loadPond(): void {
  width = levelByte(0);
  height = levelByte(1);
  lay(OUTSIDE, Ground.Snow, Thing.Rock);
  for (let cell = 0; cell < width * height; cell++) readCell(cell, levelByte(2 + cell));
}
