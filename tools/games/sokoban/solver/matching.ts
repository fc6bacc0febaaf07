/** A lower bound on the steps left: the cheapest way to give each target a box of its own. */
import type { Budget } from "./budget.ts";
import { type Distances, FAR } from "./distances.ts";
import { type Maze, WALL } from "./maze.ts";

export interface Estimate {
  /** Sets the position that `after` starts from. `Infinity` proves it lost. */
  of(boxes: number[]): number;
  after(from: number, to: number): number;
}

/** This cost is higher than that of any possible matching. */
const IMPOSSIBLE = 2 ** 32;

/**
 * The Hungarian method, kept from one position to the next: only a box that moved is matched again.
 * Spare boxes go to extra targets that cost nothing. Target 0 holds the box that is being matched.
 */
export class Matching implements Estimate {
  private readonly width: number;
  /** From a square to a target: `square * width + target`. */
  private readonly costs: Uint16Array;
  private readonly boxAt: Uint16Array;
  private readonly prices: Float64Array;
  private readonly savedBoxAt: Uint16Array;
  private readonly savedPrices: Float64Array;
  private readonly slack: Float64Array;
  private readonly way: Uint16Array;
  private readonly done: Uint8Array;
  private readonly present: Uint8Array;

  constructor(
    maze: Maze,
    distances: Distances,
    targets: number[],
    private readonly budget: Budget,
  ) {
    const width = (this.width = maze.boxes.length + 1);
    this.costs = new Uint16Array(maze.size * width);
    targets.forEach((target, index) => {
      budget.spend(maze.size * 16);
      distances.to([target]).forEach((cost, square) => (this.costs[square * width + index + 1] = cost));
    });
    this.boxAt = new Uint16Array(width);
    this.prices = new Float64Array(width);
    this.savedBoxAt = new Uint16Array(width);
    this.savedPrices = new Float64Array(width);
    this.slack = new Float64Array(width);
    this.way = new Uint16Array(width);
    this.done = new Uint8Array(width);
    this.present = new Uint8Array(maze.size);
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
    const total = this.total();
    if (total === Infinity) {
      // Impossible pairs have driven the prices up, and these must stay exact.
      boxAt.fill(WALL);
      this.prices.fill(0);
    }
    this.savedBoxAt.set(boxAt);
    this.savedPrices.set(this.prices);
    return total;
  }

  after(from: number, to: number): number {
    const { boxAt, prices, savedBoxAt, savedPrices } = this;
    boxAt[boxAt.indexOf(from, 1)] = WALL;
    this.match(to);
    const total = this.total();
    for (let target = 1; target < this.width; target++) {
      boxAt[target] = savedBoxAt[target];
      prices[target] = savedPrices[target];
    }
    return total;
  }

  private cost(box: number, target: number): number {
    const cost = this.costs[box * this.width + target];
    return cost === FAR ? IMPOSSIBLE : cost;
  }

  private total(): number {
    let total = 0;
    for (let target = 1; target < this.width; target++) total += this.cost(this.boxAt[target], target);
    return total < IMPOSSIBLE ? total : Infinity;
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

/** For boards too big to match: each box goes to its nearest target. It proves nothing. */
export class NearestTargets implements Estimate {
  private total = 0;

  constructor(private readonly distances: Uint16Array) {}

  of(boxes: number[]): number {
    return (this.total = boxes.reduce((sum, box) => sum + this.cost(box), 0));
  }

  after(from: number, to: number): number {
    return this.total - this.cost(from) + this.cost(to);
  }

  private cost(box: number): number {
    return this.distances[box] === FAR ? 0 : this.distances[box];
  }
}
