/** Turning, and stepping from cell to cell. */
import { Key, MAX_MAP_CELLS } from "../console.ts";
import { cellCount, cellX, cellY, height, NOWHERE, width } from "../grid.ts";
import { Direction } from "./layout.ts";
import { directionToward } from "./tiles.ts";

/** A direction or a turn fits in two bits. So a kind of tile with a facing has four codes. */
export const DIRECTION_BITS = 2;
export const DIRECTION_MASK = 3;

/** A turn is added to a direction. */
export enum Turn {
  Ahead,
  Left,
  Back,
  Right,
}

// Indexed by `Direction`.
export const STEP_X = [0, -1, 0, 1, 0];
export const STEP_Y = [-1, 0, 1, 0, 0];
export const KEY_FOR = [Key.Up, Key.Left, Key.Down, Key.Right, 0];

/** By cell: a bit for each direction that leads off the map. */
const mapEdges = new Uint8Array(MAX_MAP_CELLS);
/** By direction: what one step adds to a cell's number. */
export const stride = new Int32Array(Direction.None);

export function loadDirections(): void {
  for (let direction = 0; direction < Direction.None; direction++) {
    stride[direction] = STEP_Y[direction] * width + STEP_X[direction];
  }
  for (let x = 0; x < width; x++) {
    mapEdges[x] |= 1 << Direction.North;
    mapEdges[cellCount - 1 - x] |= 1 << Direction.South;
  }
  for (let y = 0; y < height; y++) {
    mapEdges[y * width] |= 1 << Direction.West;
    mapEdges[y * width + width - 1] |= 1 << Direction.East;
  }
}

export function turned(direction: Direction, turn: Turn): Direction {
  return (direction + turn) & DIRECTION_MASK;
}

export function back(direction: Direction): Direction {
  return direction ^ Turn.Back;
}

export function neighbour(cell: number, direction: Direction): number {
  return mapEdges[cell] & (1 << direction) ? NOWHERE : cell + stride[direction];
}

export function verticalPart(keys: number): Direction {
  return keys & Key.Up ? Direction.North : keys & Key.Down ? Direction.South : Direction.None;
}

export function horizontalPart(keys: number): Direction {
  return keys & Key.Left ? Direction.West : keys & Key.Right ? Direction.East : Direction.None;
}

/** The axis that `directionToward` passes over; none if there is no distance along it. */
export function secondDirectionToward(dx: number, dy: number): Direction {
  return Math.abs(dx) > Math.abs(dy) ? directionToward(0, dy) : directionToward(dx, 0);
}

export function directionBetween(from: number, to: number): Direction {
  return directionToward(cellX[to] - cellX[from], cellY[to] - cellY[from]);
}

export function secondDirectionBetween(from: number, to: number): Direction {
  return secondDirectionToward(cellX[to] - cellX[from], cellY[to] - cellY[from]);
}
