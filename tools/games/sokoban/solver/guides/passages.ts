/**
 * Passages between rooms, and how many of them boxes block. Walls form islands, and a chain of boxes that joins two islands
 * closes a way round, even if the player can still get everywhere.
 */
import { type Maze, WALL } from "../maze.ts";

export class Passages {
  /** Eight for each square: the squares that touch it, with `size + n` for a wall of island `n`. */
  private readonly touching: Int32Array;
  /** A forest over the boxes and islands, in which an island is always the root of its tree. */
  private readonly joined: Int32Array;
  private readonly size: number;
  private readonly found = new Int32Array(8);

  constructor({ size, next }: Maze) {
    this.size = size;
    // Each side of a square that is a wall belongs to an outline. Following the wall gives the rest of it.
    const outline = new Int32Array(size * 4);
    let count = size;
    for (let first = 4; first < size * 4; first++) {
      if (next[first] !== WALL || outline[first] !== 0) continue;
      for (let edge = first; outline[edge] === 0;) {
        outline[edge] = count;
        const side = edge & 3;
        const along = (edge & ~3) | ((side + 1) & 3);
        const beside = next[along];
        const corner = next[beside * 4 + side];
        edge = beside === WALL ? along : corner === WALL ? beside * 4 + side : corner * 4 + ((side + 3) & 3);
      }
      count++;
    }
    this.joined = new Int32Array(count);
    this.touching = new Int32Array(size * 8);
    const at = (edge: number): number => next[edge] || outline[edge];
    for (let edge = 4; edge < size * 4; edge++) {
      this.touching[edge * 2] = at(edge);
      const turn = (edge + 1) & 3;
      const other = next[(edge & ~3) | turn];
      this.touching[edge * 2 + 1] =
        next[edge] !== WALL
          ? at(next[edge] * 4 + turn)
          : other !== WALL
            ? at(other * 4 + (edge & 3))
            : at(edge);
    }
  }

  /** The passages that the boxes block, all but one of them. Sets the position for `blockedAt`. */
  without(boxes: number[], absent: number): number {
    const { joined, found } = this;
    joined.fill(0, 0, this.size);
    for (let island = this.size; island < joined.length; island++) joined[island] = island;
    let passages = 0;
    for (const box of boxes) {
      if (box === absent) continue;
      const count = this.gather(box, 1);
      let root = box;
      let islands = 0;
      for (let index = 0; index < count; index++) {
        if (found[index] > root) root = found[index];
        if (found[index] >= this.size) islands++;
      }
      for (let index = 0; index < count; index++) joined[found[index]] = root;
      joined[box] = root;
      if (islands > 1) passages += islands - 1;
    }
    return passages;
  }

  /** The further passages that a box on this square blocks. */
  blockedAt(square: number): number {
    return Math.max(0, this.gather(square, this.size) - 1);
  }

  /** Lists the different roots around a square, from `least` up. */
  private gather(square: number, least: number): number {
    const { joined, touching, found } = this;
    let count = 0;
    for (let edge = square * 8; edge < square * 8 + 8; edge++) {
      let root = joined[touching[edge]];
      if (root === 0) continue;
      while (joined[root] !== root) root = joined[root];
      if (root < least) continue;
      let index = 0;
      while (index < count && found[index] !== root) index++;
      if (index === count) found[count++] = root;
    }
    return count;
  }
}
