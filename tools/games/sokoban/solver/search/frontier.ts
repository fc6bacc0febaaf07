/**
 * The positions that wait to be expanded. Each lies in a cell with others of the same features. The cells
 * take turns, so one kind of position that only looks good cannot starve the rest.
 */
import type { Budget } from "../budget.ts";
import { NONE } from "../positions.ts";

export class Frontier {
  private readonly byFeatures = new Map<number, Heap>();
  private readonly cells: Heap[] = [];
  private turn = 0;
  private canKeepTurn = false;
  /** The cell that was last added to. Entries come in runs for one cell. */
  private latest: Heap | undefined;

  constructor(private readonly budget: Budget) {}

  add(features: number, priority: number, position: number): void {
    let cell = this.latest?.features === features ? this.latest : this.byFeatures.get(features);
    if (!cell) this.byFeatures.set(features, (cell = new Heap(features, this.budget)));
    this.latest = cell;
    if (cell.size === 0) this.cells.push(cell);
    cell.add(priority, position);
  }

  /** The position with the lowest priority in the next cell, or `NONE` if all are empty. */
  take(): number {
    if (this.cells.length === 0) return NONE;
    if (this.turn >= this.cells.length) this.turn = 0;
    const cell = this.cells[this.turn];
    const position = cell.take();
    this.canKeepTurn = cell.size > 0;
    if (this.canKeepTurn) this.turn++;
    else this.cells.splice(this.turn, 1);
    return position;
  }

  /** The last `take` gave nothing of use, so its cell goes again. */
  keepTurn(): void {
    if (this.canKeepTurn) this.turn--;
    this.canKeepTurn = false;
  }

  /** Hands the memory on. The frontier is of no use afterwards. */
  recycle(): void {
    for (const cell of this.byFeatures.values()) this.budget.recycle(cell.pairs);
  }
}

/** A binary heap of pairs: a priority, then a position. */
class Heap {
  size = 0;
  pairs: Int32Array;

  constructor(
    readonly features: number,
    private readonly budget: Budget,
  ) {
    this.pairs = budget.integers(64);
  }

  add(priority: number, position: number): void {
    if (this.size * 2 === this.pairs.length) this.pairs = this.budget.doubled(this.pairs);
    const { pairs } = this;
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && pairs[above * 2] >= priority; above = (at - 1) >> 1) {
      this.put(at, pairs[above * 2], pairs[above * 2 + 1]);
      at = above;
    }
    this.put(at, priority, position);
  }

  take(): number {
    const { pairs } = this;
    const first = pairs[1];
    const last = --this.size;
    let at = 0;
    for (let below = 1; below < last; below = at * 2 + 1) {
      if (below + 1 < last && pairs[below * 2 + 2] < pairs[below * 2]) below++;
      if (pairs[below * 2] >= pairs[last * 2]) break;
      this.put(at, pairs[below * 2], pairs[below * 2 + 1]);
      at = below;
    }
    this.put(at, pairs[last * 2], pairs[last * 2 + 1]);
    return first;
  }

  private put(at: number, priority: number, position: number): void {
    this.pairs[at * 2] = priority;
    this.pairs[at * 2 + 1] = position;
  }
}

/** One priority from two counts: by the first, and then by the second. */
export function rank(first: number, second: number): number {
  return Math.min(first, 0x7fff) * 0x10000 + Math.min(second, 0xffff);
}
