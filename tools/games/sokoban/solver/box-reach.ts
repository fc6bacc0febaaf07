/**
 * Everywhere that one box can be pushed, or pulled, while the others stay put, in time linear in the maze.
 * A stance is a box and the side of it on which the player stands: `square * 4 + side`.
 * An approach is the stance from which the box is about to be moved.
 */
import { CutSquares } from "./cut-squares.ts";
import { type Maze, WALL } from "./maze.ts";
import type { Push } from "./walker.ts";

export type Motion = "push" | "pull";

/** In `BoxReach.previous`: the player walked to this stance. */
export const START = -1;

export class BoxReach {
  /** How often the box has moved on the way to each stance; -1 if it never gets there. */
  readonly steps: Int32Array;
  readonly previous: Int32Array;
  /** The first `count` are the stances of the last exploration, fewest steps first. */
  readonly stances: Int32Array;
  count = 0;
  /** The first `arrivalCount` are one stance for each new position: a square and the player's region. */
  readonly arrivals: Int32Array;
  arrivalCount = 0;
  /** For each square, the sides from which the exploration has tried to move the box, as bits. */
  private readonly triedSides: Uint8Array;
  private readonly next: Uint16Array;
  private readonly pulls: boolean;
  readonly floor: CutSquares;

  /** The box never enters a `dead` square. */
  constructor(
    maze: Maze,
    motion: Motion,
    private readonly dead: Uint8Array = new Uint8Array(maze.size),
  ) {
    this.next = maze.next;
    this.pulls = motion === "pull";
    this.stances = new Int32Array(maze.size * 4);
    this.arrivals = new Int32Array(maze.size * 4);
    this.steps = new Int32Array(maze.size * 4).fill(-1);
    this.previous = new Int32Array(maze.size * 4);
    this.triedSides = new Uint8Array(maze.size);
    this.floor = new CutSquares(maze);
  }

  /** Analyses the floor around some squares. `blocked` must not hold the box that is to move. */
  analyseFloor(blocked: Uint8Array, squares: number[]): void {
    this.floor.clear();
    for (const square of squares) this.floor.analyse(blocked, square);
  }

  /** Moves the box every way from the given stances, on the analysed floor, at most until it finds `until`. */
  explore(blocked: Uint8Array, starts: number[], until: number = WALL): Int32Array {
    this.clear();
    for (const start of starts) this.add(start, START, 0);
    this.spread(blocked, until);
    return this.stances.subarray(0, this.count);
  }

  /** Analyses the floor and explores, for a box of `blocked` with the player at one of its sides. */
  exploreBox(blocked: Uint8Array, stance: number): void {
    blocked[stance >> 2] = 0;
    this.floor.clear();
    this.floor.analyse(blocked, stance >> 2);
    this.clear();
    this.add(stance, START, 0);
    this.spread(blocked, WALL);
    blocked[stance >> 2] = 1;
  }

  /** The stance after the player goes round to `side` and moves the box once, or `WALL` if that fails. */
  move(blocked: Uint8Array, stance: number, side: number): number {
    if ((this.floor.sidesWith(blocked, stance) & (1 << side)) === 0) return WALL;
    return stepFrom(this.next, this.pulls, blocked, (stance & ~3) | side);
  }

  /** The fewest steps in which the last exploration took the box to a square, or `Infinity`. */
  stepsTo(square: number): number {
    let fewest = Infinity;
    for (let stance = square * 4; stance < square * 4 + 4; stance++) {
      if (this.steps[stance] >= 0) fewest = Math.min(fewest, this.steps[stance]);
    }
    return fewest;
  }

  private spread(blocked: Uint8Array, until: number): void {
    const { stances, steps, triedSides, next, pulls, dead, floor } = this;
    for (let head = 0; head < this.count && steps[until] < 0; head++) {
      const stance = stances[head];
      if ((triedSides[stance >> 2] & (1 << (stance & 3))) !== 0) continue;
      const sides = floor.sidesWith(blocked, stance);
      triedSides[stance >> 2] |= sides;
      if (steps[stance] > 0) this.arrivals[this.arrivalCount++] = stance;
      for (let side = 0; side < 4; side++) {
        if ((sides & (1 << side)) === 0) continue;
        const after = stepFrom(next, pulls, blocked, (stance & ~3) | side);
        if (after !== WALL && steps[after] < 0 && dead[after >> 2] === 0)
          this.add(after, stance, steps[stance] + 1);
      }
    }
  }

  private clear(): void {
    const { stances, steps, triedSides } = this;
    for (let index = 0; index < this.count; index++) {
      steps[stances[index]] = -1;
      triedSides[stances[index] >> 2] = 0;
    }
    this.count = this.arrivalCount = 0;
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
