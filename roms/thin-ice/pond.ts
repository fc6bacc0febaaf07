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
export const STEPS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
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
  const x = columnOf(cell) + STEPS[direction].x;
  const y = rowOf(cell) + STEPS[direction].y;
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : OUTSIDE;
}

/** How many more times the ice of a cell can be stepped on. */
export function layersAt(cell: number): number {
  return ground[cell] === Ground.ThickIce ? 2 : ground[cell] === Ground.ThinIce ? 1 : 0;
}

/** What each character of a level stands for. Any other is water. */
const CHARACTERS = [
  { code: char("-"), ground: Ground.ThinIce, thing: Thing.None },
  { code: char("="), ground: Ground.ThickIce, thing: Thing.None },
  { code: char("/"), ground: Ground.SlickIce, thing: Thing.None },
  { code: char("f"), ground: Ground.ThinIce, thing: Thing.Fish },
  { code: char("o"), ground: Ground.ThinIce, thing: Thing.Snowball },
  { code: char("."), ground: Ground.Snow, thing: Thing.None },
  { code: char("@"), ground: Ground.Snow, thing: Thing.None },
  { code: char("#"), ground: Ground.Snow, thing: Thing.Rock },
  { code: char("T"), ground: Ground.Snow, thing: Thing.Pine },
  { code: char("H"), ground: Ground.Snow, thing: Thing.Igloo },
];

function lay(cell: number, code: number): void {
  for (const character of CHARACTERS) {
    if (character.code !== code) continue;
    ground[cell] = character.ground;
    things[cell] = character.thing;
  }
  if (code === char("@")) start = cell;
  if (code === char("H")) hasIgloo = true;
}

export function loadPond(): void {
  width = levelByte(0);
  height = levelByte(1);
  lay(OUTSIDE, char("#"));
  for (let cell = 0; cell < width * height; cell++) lay(cell, levelByte(2 + cell));
}
