/** A Sokoban position as a graph of the squares that the player could reach if no box were in the way. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import type { Point } from "../../../game/pack.ts";
import type { Board } from "../room.ts";

export type { Board };

/** Every wall, and all that lies past the edge, is this one square. It is always blocked. */
export const WALL = 0;

/** Directions are 0 up, 1 right, 2 down and 3 left, so `direction ^ 2` is the opposite one. */
export const LETTERS = "urdl";
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];

export interface Maze {
  /** Squares are numbered from 1 to `size - 1`. */
  size: number;
  /** The neighbour of a square is `next[square * 4 + direction]`. */
  next: Uint16Array;
  /** `WALL` if the board has no player. */
  player: number;
  boxes: number[];
  goals: number[];
  /** The board's cell for each square. */
  cells: number[];
}

export function mazeOf({ width, height, cells }: Board): Maze {
  const start = cells.findIndex((cell) => (cell & Square.Player) !== 0);
  const found = start < 0 ? [-1] : [-1, start];
  const squareOf = new Uint16Array(cells.length);
  const next = [WALL, WALL, WALL, WALL];
  if (start >= 0) squareOf[start] = 1;
  for (let square = 1; square < found.length; square++) {
    for (let direction = 0; direction < 4; direction++) {
      const x = (found[square] % width) + STEP_X[direction];
      const y = Math.floor(found[square] / width) + STEP_Y[direction];
      const cell = y * width + x;
      const open = x >= 0 && x < width && y >= 0 && y < height && !(cells[cell] & Square.Wall);
      if (open && squareOf[cell] === WALL) squareOf[cell] = found.push(cell) - 1;
      next.push(open ? squareOf[cell] : WALL);
    }
  }
  const holding = (bit: Square): number[] =>
    [...found.keys()].filter((square) => square !== WALL && cells[found[square]] & bit);
  return {
    size: found.length,
    next: Uint16Array.from(next),
    player: start < 0 ? WALL : 1,
    boxes: holding(Square.Box),
    goals: holding(Square.Goal),
    cells: found,
  };
}

export function squareAt(board: Board, maze: Maze, { x, y }: Point): number {
  if (x < 0 || x >= board.width) return WALL;
  return Math.max(WALL, maze.cells.indexOf(y * board.width + x));
}

export function pointOf(board: Board, cell: number): Point {
  return { x: cell % board.width, y: Math.floor(cell / board.width) };
}

/** A flag for each square: 1 for the given ones. */
export function flagged(maze: Maze, squares: Iterable<number>): Uint8Array {
  const flags = new Uint8Array(maze.size);
  for (const square of squares) flags[square] = 1;
  return flags;
}

/** The squares that the player cannot enter while boxes stand on `boxes`. */
export function blockedBy(maze: Maze, boxes: Iterable<number>): Uint8Array {
  return flagged(maze, [WALL, ...boxes]);
}

/** Thirty well-mixed bits, and 0 for `WALL`. */
export function hashOfSquare(square: number): number {
  const mixed = Math.imul(square, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}
