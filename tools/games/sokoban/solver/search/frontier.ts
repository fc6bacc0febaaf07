/**
 * Numbered entries that wait their turn. Each lies in a cell with others of the same features. The cells
 * take turns, so one kind of position that only looks good cannot starve the rest.
 */
import type { Budget } from "../budget.ts";
import { NONE } from "../positions.ts";

export class Frontier {
  private readonly byFeatures = new Map<number, Heap>();
  /** The cells that are not empty. */
  private readonly cells: Heap[] = [];
  private turn = 0;
  /** The last `requeue` emptied its cell, so the turn has passed on already. */
  private hasEmptied = false;

  constructor(private readonly budget: Budget) {}

  add(features: number, priority: number, entry: number): void {
    let cell = this.byFeatures.get(features);
    if (!cell) this.byFeatures.set(features, (cell = new Heap(this.budget)));
    if (cell.size === 0) this.cells.push(cell);
    cell.add(priority, entry);
  }

  /** The entry with the lowest priority in the cell whose turn it is, or `NONE` if all are empty. */
  first(): number {
    if (this.turn >= this.cells.length) this.turn = 0;
    return this.cells.length === 0 ? NONE : this.cells[this.turn].pairs[1];
  }

  /** The priority of the entry that follows the first in its cell, or `Infinity`. */
  secondPriority(): number {
    const { pairs, size } = this.cells[this.turn];
    return size === 1 ? Infinity : size === 2 ? pairs[2] : Math.min(pairs[2], pairs[4]);
  }

  /** Gives the first entry a new priority. `Infinity` removes it. */
  requeue(priority: number): void {
    const cell = this.cells[this.turn];
    if (priority !== Infinity) cell.sink(priority, cell.pairs[1]);
    else if (--cell.size > 0) cell.sink(cell.pairs[cell.size * 2], cell.pairs[cell.size * 2 + 1]);
    else this.cells.splice(this.turn, 1);
    this.hasEmptied = cell.size === 0;
  }

  /** After `requeue`, passes the turn on. */
  nextCell(): void {
    if (!this.hasEmptied) this.turn++;
  }

  /** Gives every entry a new priority. */
  revise(priorityOf: (entry: number) => number): void {
    for (const cell of this.cells) {
      const { pairs, size } = cell;
      cell.size = 0;
      for (let at = 1; at < size * 2; at += 2) cell.add(priorityOf(pairs[at]), pairs[at]);
    }
  }

  /** Empties the frontier, and hands its memory on. */
  clear(): void {
    for (const cell of this.byFeatures.values()) this.budget.recycle(cell.pairs);
    this.byFeatures.clear();
    this.cells.length = 0;
  }
}

/** A binary heap of pairs: a priority, then an entry. */
class Heap {
  size = 0;
  pairs: Int32Array;

  constructor(private readonly budget: Budget) {
    this.pairs = budget.integers(64);
  }

  add(priority: number, entry: number): void {
    if (this.size * 2 === this.pairs.length) this.pairs = this.budget.doubled(this.pairs);
    const { pairs } = this;
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && pairs[above * 2] >= priority; above = (at - 1) >> 1) {
      this.put(at, pairs[above * 2], pairs[above * 2 + 1]);
      at = above;
    }
    this.put(at, priority, entry);
  }

  /** Puts a pair in place of the first, and lets it sink to where it belongs. */
  sink(priority: number, entry: number): void {
    const { pairs, size } = this;
    let at = 0;
    for (let below = 1; below < size; below = at * 2 + 1) {
      if (below + 1 < size && pairs[below * 2 + 2] < pairs[below * 2]) below++;
      if (pairs[below * 2] >= priority) break;
      this.put(at, pairs[below * 2], pairs[below * 2 + 1]);
      at = below;
    }
    this.put(at, priority, entry);
  }

  private put(at: number, priority: number, entry: number): void {
    this.pairs[at * 2] = priority;
    this.pairs[at * 2 + 1] = entry;
  }
}

/** One priority from two counts: by the first, and then by the second. */
export function rank(first: number, second: number): number {
  return Math.min(first, 0x7fff) * 0x10000 + Math.min(second, 0xffff);
}
