/**
 * Everywhere that one box can be pushed, or pulled, while the others stay put, in time linear in the maze.
 * A stance is a box and the side of it on which the player stands: `square * 4 + side`.
 * An approach is the stance from which the box is about to be moved.
 */
import { type Maze, WALL } from "./maze.ts";
import type { Push } from "./walker.ts";

export type Motion = "push" | "pull";

/** In `BoxReach.previous`: the player walked to this stance. */
export const START = -1;

export class BoxReach {
  /** How often the box has moved on the way to each stance; -1 if it never gets there. */
  readonly steps: Int32Array;
  readonly previous: Int32Array;
  /** The stances of the last exploration, fewest steps first. */
  private readonly stances: Int32Array;
  private count = 0;
  private readonly next: Uint16Array;
  private readonly pulls: boolean;
  // A depth-first search for the biconnected components of the floor.
  private readonly rank: Uint16Array;
  private readonly low: Uint16Array;
  private readonly parent: Uint16Array;
  private readonly tried: Uint8Array;
  private readonly order: Uint16Array;
  private readonly component: Uint16Array;

  constructor(maze: Maze, motion: Motion) {
    this.next = maze.next;
    this.pulls = motion === "pull";
    this.stances = new Int32Array(maze.size * 4);
    this.steps = new Int32Array(maze.size * 4).fill(-1);
    this.previous = new Int32Array(maze.size * 4);
    this.rank = new Uint16Array(maze.size);
    this.low = new Uint16Array(maze.size);
    this.parent = new Uint16Array(maze.size);
    this.tried = new Uint8Array(maze.size);
    this.order = new Uint16Array(maze.size);
    this.component = new Uint16Array(maze.size);
  }

  /** Analyses the floor around some squares. `blocked` must not hold the box that is to move. */
  analyseFloor(blocked: Uint8Array, squares: number[]): void {
    this.rank.fill(0);
    for (const square of squares) {
      if (this.rank[square] === 0) this.findComponents(blocked, square);
    }
  }

  private findComponents(blocked: Uint8Array, square: number): void {
    const { next, rank, low, parent, tried, order, component } = this;
    let count = 1;
    rank[square] = low[square] = 1;
    parent[square] = WALL;
    tried[square] = 0;
    for (let at = square; at !== WALL;) {
      if (tried[at] === 4) {
        if (low[at] < low[parent[at]]) low[parent[at]] = low[at];
        at = parent[at];
        continue;
      }
      const to = next[at * 4 + tried[at]++];
      if (blocked[to] !== 0) continue;
      if (rank[to] === 0) {
        rank[to] = low[to] = ++count;
        order[count] = to;
        parent[to] = at;
        tried[to] = 0;
        at = to;
      } else if (rank[to] < low[at]) low[at] = rank[to];
    }
    for (let index = 2; index <= count; index++) {
      const at = order[index];
      component[at] = low[at] >= rank[parent[at]] ? at : component[parent[at]];
    }
  }

  /** Moves the box every way from the given stances, on the analysed floor, at most until it finds `until`. */
  explore(blocked: Uint8Array, starts: number[], until: number = WALL): Int32Array {
    const { stances, steps } = this;
    while (this.count > 0) steps[stances[--this.count]] = -1;
    for (const start of starts) this.add(start, START, 0);
    for (let head = 0; head < this.count && steps[until] < 0; head++) {
      const stance = stances[head];
      for (let side = 0; side < 4; side++) {
        const after = this.move(blocked, stance, side);
        if (after !== WALL && steps[after] < 0) this.add(after, stance, steps[stance] + 1);
      }
    }
    return stances.subarray(0, this.count);
  }

  /** The stance after the player goes round to `side` and moves the box once, or `WALL` if that fails. */
  move(blocked: Uint8Array, stance: number, side: number): number {
    const { next } = this;
    const approach = (stance & ~3) | side;
    if (blocked[next[approach]] !== 0 || this.componentOf(approach) !== this.componentOf(stance)) return WALL;
    return stepFrom(next, this.pulls, blocked, approach);
  }

  /** The player can get from one side of a box to another just if both lie in one component. */
  private componentOf(stance: number): number {
    const box = stance >> 2;
    const player = this.next[stance];
    return this.component[this.rank[box] > this.rank[player] ? box : player];
  }

  private add(stance: number, previous: number, steps: number): void {
    this.stances[this.count++] = stance;
    this.previous[stance] = previous;
    this.steps[stance] = steps;
  }
}

export function opposite(motion: Motion): Motion {
  return motion === "push" ? "pull" : "push";
}

/** The stance after the box is moved once from an approach, or `WALL` if there is no room. */
export function stepFrom(next: Uint16Array, pulls: boolean, blocked: Uint8Array, approach: number): number {
  const side = approach & 3;
  const box = next[pulls ? approach : approach ^ 2];
  const entered = pulls ? next[box * 4 + side] : box;
  return blocked[entered] === 0 ? box * 4 + side : WALL;
}

/** The push that ends in this stance. */
export function pushInto(maze: Maze, stance: number): Push {
  return maze.next[stance] * 4 + ((stance & 3) ^ 2);
}

/** The stances at a box that the player can take. */
export function stancesAt(maze: Maze, box: number, canStand: (square: number) => boolean): number[] {
  const stances: number[] = [];
  for (let stance = box * 4; stance < box * 4 + 4; stance++) {
    if (canStand(maze.next[stance])) stances.push(stance);
  }
  return stances;
}
