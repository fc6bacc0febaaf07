/** The shortest route for the player to a cell that is clicked. */
import type { Point } from "../../../game/pack.ts";
import { blockedBy, type Board, mazeOf, squareAt, WALL } from "./maze.ts";
import { Walker } from "./walker.ts";

/** In LURD. It pushes nothing. */
export function walkRoute(board: Board, to: Point): string | null {
  const maze = mazeOf(board);
  const square = squareAt(board, maze, to);
  return square === WALL ? null : new Walker(maze).walk(blockedBy(maze, maze.boxes), maze.player, square);
}
