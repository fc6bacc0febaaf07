/** Moves that wait to be made. A move costs far less to keep than the position that it leads to. */
import type { Budget } from "../budget.ts";
import { NONE } from "../positions.ts";
import { Frontier } from "./frontier.ts";

const PAGE_SHIFT = 10;
const PAGE_MASK = 2 ** PAGE_SHIFT - 1;
const FIELDS = 3;
const MOST_WEIGHT = 0x7fff;

export class MoveQueue {
  // The move that was taken last: in the position `parent`, the box on `from` goes to a stance.
  parent = NONE;
  from = 0;
  stance = 0;
  weight = 0;
  private readonly frontier: Frontier;
  private readonly pages: Int32Array[] = [];
  private count = 0;
  /** The records of moves that have been taken form a list, to be used again. */
  private free = NONE;

  constructor(private readonly budget: Budget) {
    this.frontier = new Frontier(budget);
  }

  add(cell: number, priority: number, parent: number, from: number, stance: number, weight: number): void {
    const move = this.free === NONE ? this.count++ : this.free;
    if (move >> PAGE_SHIFT === this.pages.length) this.pages.push(this.budget.integers(FIELDS << PAGE_SHIFT));
    const page = this.pages[move >> PAGE_SHIFT];
    const at = (move & PAGE_MASK) * FIELDS;
    if (move === this.free) this.free = page[at];
    page[at] = parent;
    page[at + 1] = from | (Math.min(weight, MOST_WEIGHT) << 16);
    page[at + 2] = stance;
    this.frontier.add(cell, priority, move);
  }

  /** Takes the best move of the next cell. False if none is left. */
  take(): boolean {
    const move = this.frontier.take();
    if (move === NONE) return false;
    const page = this.pages[move >> PAGE_SHIFT];
    const at = (move & PAGE_MASK) * FIELDS;
    this.parent = page[at];
    this.from = page[at + 1] & 0xffff;
    this.weight = page[at + 1] >> 16;
    this.stance = page[at + 2];
    page[at] = this.free;
    this.free = move;
    return true;
  }

  keepTurn(): void {
    this.frontier.keepTurn();
  }

  /** Hands the memory on. The queue is of no use afterwards. */
  recycle(): void {
    for (const page of this.pages) this.budget.recycle(page);
    this.frontier.recycle();
  }
}
