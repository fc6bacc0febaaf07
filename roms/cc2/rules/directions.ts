/** Turning, sides, and stepping from cell to cell. */
import { cellAt, cellCount, cellX, cellY, height, NOWHERE, width } from "../../grid.ts";
import { Direction, MAX_CELLS } from "../layout.ts";

/** A turn is added to a direction. */
export enum Turn {
  Ahead,
  Right,
  Back,
  Left,
}

export const SIDES = 4;
export const ALL_SIDES = 15;
// Indexed by `Direction`.
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

/** By cell: the sides that lie on the map's edge. */
const mapEdges = new Uint8Array(MAX_CELLS);
/** By direction: what one step adds to a cell's number. */
const stride = new Int32Array(SIDES);

export function loadDirections(): void {
  for (let direction = 0; direction < SIDES; direction++)
    stride[direction] = STEP_Y[direction] * width + STEP_X[direction];
  for (let x = 0; x < width; x++) {
    mapEdges[x] |= sideOf(Direction.North);
    mapEdges[cellCount - 1 - x] |= sideOf(Direction.South);
  }
  for (let y = 0; y < height; y++) {
    mapEdges[y * width] |= sideOf(Direction.West);
    mapEdges[y * width + width - 1] |= sideOf(Direction.East);
  }
}

export function turned(direction: Direction, turns: number): Direction {
  return (direction + turns) & 3;
}

export function back(direction: Direction): Direction {
  return direction ^ Turn.Back;
}

export function sideOf(direction: Direction): number {
  return 1 << direction;
}

/** A side mask, turned clockwise. */
export function turnedSides(sides: number, turn: Turn): number {
  return ((sides << turn) | (sides >> (SIDES - turn))) & ALL_SIDES;
}

export function neighbour(cell: number, direction: Direction): number {
  return mapEdges[cell] & sideOf(direction) ? NOWHERE : cell + stride[direction];
}

/** Wires and hooks reach from the end of a row to the start of the next. */
export function wrappedNeighbour(cell: number, direction: Direction): number {
  const next = cell + stride[direction];
  return next >= 0 && next < cellCount ? next : NOWHERE;
}

/** One of the `4 * radius` cells of a diamond, counted anticlockwise from due east. */
export function diamondCell(centre: number, radius: number, index: number): number {
  const dx = Math.abs(index - 2 * radius) - radius;
  const rise = radius - Math.abs(dx);
  return cellAt(cellX[centre] + dx, cellY[centre] + (index < 2 * radius ? -rise : rise));
}
