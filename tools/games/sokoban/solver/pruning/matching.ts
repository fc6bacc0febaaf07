/** A lower bound on the steps left: the cheapest way to give each target a box of its own. */
import type { Budget } from "../budget.ts";
import { Distances, FAR } from "../distances.ts";
import { type Maze, WALL } from "../maze.ts";
import type { SearchDirection } from "../search-direction.ts";

export interface Estimate {
  /** Sets the position that `change` starts from. `Infinity` proves it lost. */
  of(boxes: number[]): number;
  /** What `of` gave last. */
  readonly total: number;
  /** About how much a move adds to the total. `Infinity` proves that it loses. */
  change(from: number, to: number): number;
}

/** This cost is higher than that of any possible matching. */
const IMPOSSIBLE = 2 ** 32;
/** What the objects of one matching take, apart from their elements. */
const MATCHING_BYTES = 2000;
/** The share of the memory that is for the matchings of one direction. */
const CACHE_SHARE = 1 / 16;
/** The share of all the work that may go into the distances of new matchings. */
const MEASURING_SHARE = 0.1;
const FIRST_MEASURING_WORK = 1_000_000;

/**
 * The Hungarian method, kept from one position to the next: only a box that moved is matched again.
 * Spare boxes go to extra targets that cost nothing. Target 0 holds the box that is being matched.
 */
class Matching implements Estimate {
  private readonly width: number;
  /** From a square to a target: `square * width + target`. */
  private readonly costs: Uint16Array;
  private readonly boxAt: Uint16Array;
  private readonly prices: Float64Array;
  private readonly slack: Float64Array;
  private readonly way: Uint16Array;
  private readonly done: Uint8Array;
  private readonly present: Uint8Array;
  /** For each square, the least that a box there pays for a target in steps and price; -1 until needed. */
  private readonly potentials: Float64Array;
  total = 0;

  constructor(
    maze: Maze,
    private readonly budget: Budget,
  ) {
    const width = (this.width = maze.boxes.length + 1);
    budget.reserve(MATCHING_BYTES + width * 21);
    this.costs = budget.array(Uint16Array, maze.size * width);
    this.boxAt = new Uint16Array(width);
    this.prices = new Float64Array(width);
    this.slack = new Float64Array(width);
    this.way = new Uint16Array(width);
    this.done = new Uint8Array(width);
    this.potentials = budget.array(Float64Array, maze.size);
    this.present = budget.array(Uint8Array, maze.size);
  }

  /** Starts afresh, with these ways to the targets. */
  measure(distances: Distances, targets: number[]): void {
    const { costs, width } = this;
    targets.forEach((target, index) => {
      const steps = distances.to([target]);
      this.budget.spend(steps.length * 8);
      for (let square = 0; square < steps.length; square++) costs[square * width + index + 1] = steps[square];
    });
    this.forget();
  }

  private forget(): void {
    this.boxAt.fill(WALL);
    this.prices.fill(0);
  }

  of(boxes: number[]): number {
    const { boxAt, present } = this;
    for (const box of boxes) present[box] = 1;
    for (let target = 1; target < this.width; target++) {
      if (present[boxAt[target]] === 0) boxAt[target] = WALL;
      present[boxAt[target]] = 0;
    }
    for (const box of boxes) {
      if (present[box] !== 0) this.match(box);
      present[box] = 0;
    }
    let total = 0;
    for (let target = 1; target < this.width; target++) total += this.cost(boxAt[target], target);
    this.potentials.fill(-1);
    if (total < IMPOSSIBLE) return (this.total = total);
    // Impossible pairs have driven the prices up, and these must stay exact.
    this.forget();
    return (this.total = Infinity);
  }

  /** The prices give a lower bound without matching again. */
  change(from: number, to: number): number {
    return this.potential(to) - this.potential(from);
  }

  private potential(square: number): number {
    const { costs, prices, width } = this;
    if (this.potentials[square] >= 0) return this.potentials[square];
    let least = Infinity;
    for (let target = 1; target < width; target++) {
      const cost = costs[square * width + target];
      if (cost !== FAR && cost + prices[target] < least) least = cost + prices[target];
    }
    return (this.potentials[square] = least);
  }

  private cost(box: number, target: number): number {
    const cost = this.costs[box * this.width + target];
    return cost === FAR ? IMPOSSIBLE : cost;
  }

  /** Finds the cheapest chain of exchanges that ends at a free target, and makes them. */
  private match(newBox: number): void {
    const { boxAt, prices, slack, way, done, width } = this;
    for (let target = 1; target < width; target++) {
      slack[target] = Infinity;
      done[target] = 0;
    }
    boxAt[0] = newBox;
    let at = 0;
    while (boxAt[at] !== WALL) {
      done[at] = 1;
      at = this.relax(at);
    }
    for (let target = 1; target < width; target++) {
      if (done[target] !== 0) prices[target] += slack[at] - slack[target];
    }
    for (; at !== 0; at = way[at]) boxAt[at] = boxAt[way[at]];
  }

  /** Offers the box at one target to the others, and returns the target that is now nearest. */
  private relax(at: number): number {
    const { boxAt, prices, slack, way, done, width } = this;
    const box = boxAt[at];
    const base = at === 0 ? 0 : slack[at] - this.cost(box, at) - prices[at];
    let nearest = 0;
    let least = Infinity;
    for (let target = 1; target < width; target++) {
      if (done[target] !== 0) continue;
      const offer = base + this.cost(box, target) + prices[target];
      if (offer < slack[target]) {
        slack[target] = offer;
        way[target] = at;
      }
      if (slack[target] < least || (slack[target] === least && boxAt[target] === WALL)) {
        least = slack[target];
        nearest = target;
      }
    }
    this.budget.spend(width >> 1);
    return nearest;
  }
}

/** A matching for each set of frozen boxes, which are walls from then on and may cut a goal off. */
export class Matchings {
  private readonly byFrozen = new Map<string, Matching>();
  private readonly distances: Distances;
  private readonly most: number;
  private work = 0;

  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly budget: Budget,
  ) {
    const { maze, motion } = searchDirection;
    this.distances = new Distances(maze, motion);
    this.most = (budget.bytes * CACHE_SHARE) / (maze.size * (maze.boxes.length * 2 + 11) + MATCHING_BYTES);
  }

  around(frozen: number[]): Estimate {
    const key = String.fromCharCode(...frozen);
    let matching = this.byFrozen.get(key);
    if (matching) return matching;
    const { maze, targets } = this.searchDirection;
    const before = this.budget.work;
    // On a crowded board nearly every position has new frozen boxes. A matching that ignores them is still a bound.
    if (frozen.length > 0 && this.work > before * MEASURING_SHARE + FIRST_MEASURING_WORK)
      return this.around([]);
    matching = this.byFrozen.size > this.most ? this.takeOldest() : new Matching(maze, this.budget);
    this.distances.setWalls(frozen);
    matching.measure(this.distances, targets);
    this.byFrozen.set(key, matching);
    this.work += this.budget.work - before;
    return matching;
  }

  private takeOldest(): Matching {
    const [[key, matching]] = this.byFrozen;
    this.byFrozen.delete(key);
    return matching;
  }
}

/** For boards too big to match: each box goes to its nearest target. It proves nothing. */
export class NearestTargets implements Estimate {
  total = 0;

  constructor(private readonly distances: Uint16Array) {}

  of(boxes: number[]): number {
    return (this.total = boxes.reduce((sum, box) => sum + this.cost(box), 0));
  }

  change(from: number, to: number): number {
    return this.cost(to) - this.cost(from);
  }

  private cost(box: number): number {
    return this.distances[box] === FAR ? 0 : this.distances[box];
  }
}
