/** Frozen boxes: those that walls and other frozen boxes keep from ever moving again. */
import { blockedBy, type Maze, WALL } from "./maze.ts";

export class FrozenBoxes {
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

  /** Whether a box that has just been pushed has frozen itself, or another, away from the goals. */
  freezesOffGoal(blocked: Uint8Array, box: number, isGoal: Uint8Array): boolean {
    return !this.canMove(blocked, box) && this.among(blocked, [box]).some((frozen) => isGoal[frozen] === 0);
  }

  /** Whether the box has room on both sides, one way or the other. */
  private canMove(blocked: Uint8Array, box: number): boolean {
    const { next, forbidden } = this;
    for (let edge = box * 4; edge < box * 4 + 2; edge++) {
      const before = next[edge];
      const behind = next[edge + 2];
      if ((blocked[before] | blocked[behind] | (forbidden[before] & forbidden[behind])) === 0) return true;
    }
    return false;
  }
}
