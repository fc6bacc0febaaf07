/** Frozen boxes: those that walls and other frozen boxes keep from ever moving again. */
import { blockedBy, type Maze, WALL } from "./maze.ts";

export class FrozenBoxes {
  private readonly next: Uint16Array;
  /** Walls, and the boxes not yet shown to be movable. */
  private readonly fixed: Uint8Array;
  private readonly cluster: Uint16Array;
  /** Boxes just shown to be movable, whose neighbours need another look. */
  private readonly freed: Uint16Array;

  /** A box that could only move to `forbidden` squares counts as frozen. */
  constructor(
    maze: Maze,
    private readonly forbidden: Uint8Array,
  ) {
    this.next = maze.next;
    this.fixed = blockedBy(maze, []);
    this.cluster = new Uint16Array(maze.size);
    this.freed = new Uint16Array(maze.size);
  }

  /** The frozen ones among all the boxes of a position. */
  among(blocked: Uint8Array, boxes: number[]): number[] {
    const { cluster, fixed } = this;
    const frozen: number[] = [];
    let count = 0;
    for (const box of boxes) {
      if (this.canMove(blocked, box)) continue;
      fixed[box] = 1;
      cluster[count++] = box;
    }
    count = this.findFixed(blocked, count);
    for (let index = 0; index < count; index++) {
      if (fixed[cluster[index]] !== 0) frozen.push(cluster[index]);
      fixed[cluster[index]] = 0;
    }
    return frozen;
  }

  /** Whether a box that has just been pushed has frozen itself, or another, away from the goals. */
  freezesOffGoal(blocked: Uint8Array, box: number, isGoal: Uint8Array): boolean {
    if (this.canMove(blocked, box)) return false;
    const { cluster, fixed } = this;
    fixed[box] = 1;
    cluster[0] = box;
    let isOffGoal = false;
    for (let index = this.findFixed(blocked, 1) - 1; index >= 0; index--) {
      if (fixed[cluster[index]] > isGoal[cluster[index]]) isOffGoal = true;
      fixed[cluster[index]] = 0;
    }
    return isOffGoal;
  }

  /** Adds the hemmed-in boxes that touch `cluster` to it, and leaves the frozen ones `fixed`. Returns its size. */
  private findFixed(blocked: Uint8Array, start: number): number {
    const { next, fixed, cluster, freed } = this;
    let count = start;
    for (let index = 0; index < count; index++) {
      for (let edge = cluster[index] * 4, end = edge + 4; edge < end; edge++) {
        const box = next[edge];
        if (blocked[box] === 0 || fixed[box] !== 0 || this.canMove(blocked, box)) continue;
        fixed[box] = 1;
        cluster[count++] = box;
      }
    }
    let waiting = 0;
    for (let index = 0; index < count; index++) {
      if (!this.canMove(fixed, cluster[index])) continue;
      fixed[cluster[index]] = 0;
      freed[waiting++] = cluster[index];
    }
    while (waiting > 0) {
      for (let edge = freed[--waiting] * 4, end = edge + 4; edge < end; edge++) {
        const box = next[edge];
        if (box === WALL || fixed[box] === 0 || !this.canMove(fixed, box)) continue;
        fixed[box] = 0;
        freed[waiting++] = box;
      }
    }
    return count;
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
