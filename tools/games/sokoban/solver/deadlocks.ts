/** Boxes that can never reach a goal: those on dead squares, and those frozen against walls and each other. */
import type { Point } from "../../../core/pack.ts";
import { FAR } from "./distances.ts";
import { FrozenBoxes } from "./frozen-boxes.ts";
import { blockedBy, type Board, flagged, mazeOf, pointOf } from "./maze.ts";
import { type SearchDirection, searchDirectionOf } from "./search-direction.ts";

/**
 * The boxes that make a position hopeless. A position without any may still be lost. On a board with more
 * boxes than goals, none is named until more are stuck than can be spared.
 */
export function stuckBoxes(board: Board): Point[] {
  const maze = mazeOf(board);
  const cells = stuckSquares(searchDirectionOf(maze, "push")).map((box) => maze.cells[box]);
  return cells.sort((a, b) => a - b).map((cell) => pointOf(board, cell));
}

export function stuckSquares({ maze, dead, nearest, isTarget }: SearchDirection): number[] {
  const frozen = flagged(maze, new FrozenBoxes(maze, dead).among(blockedBy(maze, maze.boxes), maze.boxes));
  const stuck = maze.boxes.filter((box) => nearest[box] === FAR || (frozen[box] && !isTarget[box]));
  return stuck.length > maze.boxes.length - maze.goals.length ? stuck : [];
}
