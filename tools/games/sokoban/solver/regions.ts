/** The areas into which the boxes cut the floor. */
import { type Maze, WALL } from "./maze.ts";

/** Regions are numbered from the player's. Blocked squares are in region 0. */
export const PLAYER_REGION = 1;

export class Regions {
  /** The region of each square. */
  readonly of: Uint16Array;
  /** Region `r` is `squares` from `ends[r - 1]` up to `ends[r]`. */
  readonly squares: Uint16Array;
  readonly ends: Uint16Array;
  count = 0;
  private readonly next: Uint16Array;

  constructor(maze: Maze) {
    this.next = maze.next;
    this.of = new Uint16Array(maze.size);
    this.squares = new Uint16Array(maze.size);
    this.ends = new Uint16Array(maze.size + 1);
  }

  /** Finds the player's region. Returns its lowest square, which stands for the player anywhere in it. */
  findPlayerRegion(blocked: Uint8Array, player: number): number {
    this.of.fill(0);
    this.count = 0;
    return this.fill(blocked, player);
  }

  /** After `findPlayerRegion`, finds the other regions. Each of them touches a box. */
  findRest(blocked: Uint8Array, boxes: number[]): void {
    const { next, of } = this;
    for (const box of boxes) {
      if (this.ends[this.count] + boxes.length + 1 === of.length) return;
      for (let edge = box * 4; edge < box * 4 + 4; edge++) {
        if ((blocked[next[edge]] | of[next[edge]]) === 0) this.fill(blocked, next[edge]);
      }
    }
  }

  /** The lowest square of each region that these boxes leave. */
  findAll(blocked: Uint8Array, boxes: number[]): number[] {
    this.findPlayerRegion(blocked, blocked.indexOf(0));
    this.findRest(blocked, boxes);
    const lowest: number[] = [];
    this.of.forEach((region, square) => region !== 0 && (lowest[region - 1] ??= square));
    return lowest;
  }

  /** A stance that the player can take at a box, or `WALL`. */
  stanceAt(box: number): number {
    for (let stance = box * 4; stance < box * 4 + 4; stance++) {
      if (this.of[this.next[stance]] === PLAYER_REGION) return stance;
    }
    return WALL;
  }

  /** How many regions touch a box. */
  around(box: number): number {
    const { of, next } = this;
    const up = of[next[box * 4]];
    const right = of[next[box * 4 + 1]];
    const down = of[next[box * 4 + 2]];
    const left = of[next[box * 4 + 3]];
    return (
      Number(up !== 0) +
      Number(right !== 0 && right !== up) +
      Number(down !== 0 && down !== up && down !== right) +
      Number(left !== 0 && left !== up && left !== right && left !== down)
    );
  }

  /** The pieces into which a box would cut the eight squares around it. They may still be joined further away. */
  piecesNear(blocked: Uint8Array, square: number): number {
    const { next } = this;
    let pieces = 0;
    for (let side = 0; side < 4; side++) {
      const beside = next[square * 4 + side];
      const turn = (side + 1) & 3;
      pieces += (1 - blocked[beside]) & (blocked[next[beside * 4 + turn]] | blocked[next[square * 4 + turn]]);
    }
    return Math.max(1, pieces);
  }

  private fill(blocked: Uint8Array, from: number): number {
    const { next, of, squares } = this;
    let end = this.ends[this.count];
    const region = ++this.count;
    let lowest = from;
    of[from] = region;
    squares[end] = from;
    for (let head = end++; head < end; head++) {
      const square = squares[head];
      if (square < lowest) lowest = square;
      for (let edge = square * 4; edge < square * 4 + 4; edge++) {
        const to = next[edge];
        if ((blocked[to] | of[to]) !== 0) continue;
        of[to] = region;
        squares[end++] = to;
      }
    }
    this.ends[region] = end;
    return lowest;
  }
}
