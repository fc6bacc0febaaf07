/** Boxes that can never reach a goal: those on dead squares, and those frozen against walls and each other. */
import type { Point } from "../pack.ts";
import { deadSquares } from "./distances.ts";
import { blockedBy, type Board, flagged, type Maze, mazeOf, pointOf, WALL } from "./maze.ts";

/**
 * The boxes that make a position hopeless. A position without any may still be lost. On a board with more
 * boxes than goals, none is named until more are stuck than can be spared.
 */
export function stuckBoxes(board: Board): Point[] {
  const maze = mazeOf(board);
  const spare = maze.boxes.length - maze.goals.length;
  const dead = deadSquares(maze);
  const goals = flagged(maze, maze.goals);
  const freezer = new Freezer(maze, spare > 0 ? flagged(maze, []) : dead);
  const frozen = flagged(maze, freezer.among(blockedBy(maze, maze.boxes), maze.boxes));
  const stuck = maze.boxes.filter((box) => dead[box] || (frozen[box] && !goals[box]));
  const cells = stuck.length > spare ? stuck.map((box) => maze.cells[box]) : [];
  return cells.sort((a, b) => a - b).map((cell) => pointOf(board, cell));
}

export class Freezer {
  private readonly next: Uint16Array;
  /** Walls, and the boxes not yet shown to be movable. */
  private readonly fixed: Uint8Array;

  /** A box that could only move to `forbidden` squares counts as frozen. */
  constructor(
    maze: Maze,
    private readonly forbidden: Uint8Array,
  ) {
    this.next = maze.next;
    this.fixed = blockedBy(maze, []);
  }

  /** The frozen ones among some boxes and all that touch them. */
  among(blocked: Uint8Array, boxes: number[]): number[] {
    const { next, fixed } = this;
    const cluster = boxes.slice();
    for (const box of cluster) fixed[box] = 1;
    for (const box of cluster) {
      for (let edge = box * 4; edge < box * 4 + 4; edge++) {
        if (blocked[next[edge]] === 0 || fixed[next[edge]] !== 0) continue;
        fixed[next[edge]] = 1;
        cluster.push(next[edge]);
      }
    }
    const doubtful = cluster.slice();
    for (let box = doubtful.pop(); box !== undefined; box = doubtful.pop()) {
      if (fixed[box] === 0 || !this.canMove(fixed, box)) continue;
      fixed[box] = 0;
      for (let edge = box * 4; edge < box * 4 + 4; edge++) {
        if (next[edge] !== WALL && fixed[next[edge]] !== 0) doubtful.push(next[edge]);
      }
    }
    const frozen = cluster.filter((box) => fixed[box] !== 0);
    for (const box of frozen) fixed[box] = 0;
    return frozen;
  }

  /** Whether the box has room on both sides, one way or the other. */
  canMove(blocked: Uint8Array, box: number): boolean {
    const { next, forbidden } = this;
    for (let edge = box * 4; edge < box * 4 + 2; edge++) {
      const before = next[edge];
      const behind = next[edge + 2];
      if ((blocked[before] | blocked[behind] | (forbidden[before] & forbidden[behind])) === 0) return true;
    }
    return false;
  }
}
