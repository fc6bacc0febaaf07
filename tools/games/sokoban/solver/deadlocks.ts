/** Boxes that can never reach a goal: those on dead squares, and those frozen against walls and each other. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import type { Point } from "../../../game/pack.ts";
import { FAR } from "./distances.ts";
import { FrozenBoxes } from "./frozen-boxes.ts";
import { blockedBy, type Board, flagged, mazeOf, pointOf } from "./maze.ts";
import { type SearchDirection, searchDirectionOf } from "./search-direction.ts";

/** For the positions of one level. Finding its dead squares is most of the work, and is done once. */
export class StuckBoxes {
  private readonly direction: SearchDirection;

  constructor(board: Board) {
    this.direction = searchDirectionOf(mazeOf(board), "push");
  }

  /**
   * The boxes that make a position hopeless. A position without any may still be lost. On a board with more
   * boxes than goals, none is named until more are stuck than can be spared.
   */
  in(board: Board): Point[] {
    const { cells, size } = this.direction.maze;
    const boxes: number[] = [];
    for (let square = 1; square < size; square++)
      if (board.cells[cells[square]] & Square.Box) boxes.push(square);
    const stuck = stuckSquares(this.direction, boxes).map((box) => cells[box]);
    return stuck.sort((a, b) => a - b).map((cell) => pointOf(board, cell));
  }
}

export function stuckSquares(
  { maze, dead, nearest, isTarget }: SearchDirection,
  boxes: number[] = maze.boxes,
): number[] {
  const frozen = flagged(maze, new FrozenBoxes(maze, dead).among(blockedBy(maze, boxes), boxes));
  const stuck = boxes.filter((box) => nearest[box] === FAR || (frozen[box] && !isTarget[box]));
  return stuck.length > boxes.length - maze.goals.length ? stuck : [];
}
