/**
 * Moves that wait to be made. A move costs far less to keep than the position that it leads to. The moves from one
 * position lie together in a batch, which waits in the frontier with the priority of the best of them.
 */
import type { Budget } from "../budget.ts";
import type { Census } from "../guides/census.ts";
import { NONE } from "../positions.ts";
import { Frontier } from "./frontier.ts";

const PAGE_SHIFT = 11;
const PAGE_INTEGERS = 2 ** PAGE_SHIFT;
const MOST_PRIORITY = 2 ** 28 - 1;
/** A batch that the census has marked down still goes first if it is this close to the next. That saves weighing. */
const TOLERANCE = 80;
/** Weighing all the batches again takes one part in this many of a queue's work. */
const WORK_PER_REVISION = 10;
const LEAST_WORK_BETWEEN_REVISIONS = 5000;

/** A batch starts with these. Each move is then two integers: its priority, side and detour; and its two squares. */
enum Header {
  Parent,
  Detours,
  /** Where in the page its moves end. */
  End,
  Count,
}

export class MoveQueue {
  // The move that was taken last: in the position `parent`, the box on `from` goes to a stance.
  parent = NONE;
  from = 0;
  stance = 0;
  detours = 0;
  /** The work that has been done for this queue, which its owner keeps count of. */
  work = 0;
  private readonly frontier: Frontier;
  private readonly pages: Int32Array[] = [];
  // The batch that is being filled. A batch's number is its page's, and then its place there.
  private batch = 0;
  private end = 0;
  private cell = 0;
  // The batch that was weighed last: where its best move is, and the priorities of the best two.
  private weighed = NONE;
  private best = 0;
  private least = 0;
  private second = 0;
  private nextRevision = 0;

  /** A move's priority is the one that it was added with, plus its direction's present lead in the census. */
  constructor(
    private readonly census: Census | null,
    private readonly pulled: number,
    private readonly budget: Budget,
  ) {
    this.frontier = new Frontier(budget);
  }

  /** Starts the batch of a position. */
  open(cell: number, parent: number, detours: number): void {
    if (this.end + Header.Count + 2 >= PAGE_INTEGERS) this.batch = (this.batch | (PAGE_INTEGERS - 1)) + 1;
    if (this.batch >> PAGE_SHIFT === this.pages.length) this.pages.push(this.budget.integers(PAGE_INTEGERS));
    const page = this.pages[this.batch >> PAGE_SHIFT];
    const start = this.batch & (PAGE_INTEGERS - 1);
    page[start + Header.Parent] = parent;
    page[start + Header.Detours] = detours;
    this.cell = cell;
    this.end = start + Header.Count;
  }

  /** `detour` is 1 or 0. */
  add(priority: number, from: number, stance: number, detour: number): void {
    const page = this.pages[this.batch >> PAGE_SHIFT];
    page[this.end++] = (Math.min(priority, MOST_PRIORITY) << 3) | ((stance & 3) << 1) | detour;
    page[this.end++] = (from << 16) | (stance >> 2);
    if (this.end + 2 < PAGE_INTEGERS) return;
    // The page is full, so the other moves make a batch of their own.
    const start = this.batch & (PAGE_INTEGERS - 1);
    this.close();
    this.open(this.cell, page[start + Header.Parent], page[start + Header.Detours]);
  }

  /** Queues the batch, unless it is empty. */
  close(): void {
    const start = this.batch & (PAGE_INTEGERS - 1);
    if (this.end === start + Header.Count) {
      this.end = start;
      return;
    }
    this.pages[this.batch >> PAGE_SHIFT][start + Header.End] = this.end;
    this.frontier.add(this.cell, this.weigh(this.batch), this.batch);
    this.batch += this.end - start;
  }

  /** Takes the best move of the cell whose turn it is. False if none is left. */
  take(): boolean {
    const { frontier } = this;
    if (this.census && this.work > this.nextRevision) this.revise();
    for (let batch = frontier.first(); batch !== NONE; batch = frontier.first()) {
      const priority = batch === this.weighed ? this.least : this.weigh(batch);
      if (this.census && priority > frontier.secondPriority() + TOLERANCE) {
        frontier.requeue(priority);
        continue;
      }
      frontier.requeue(this.second);
      this.removeBest(this.pages[batch >> PAGE_SHIFT], batch & (PAGE_INTEGERS - 1));
      return true;
    }
    return false;
  }

  /** The move that was taken last was of use, so the turn passes on. */
  nextCell(): void {
    this.frontier.nextCell();
  }

  /** Empties the queue, and hands its memory on. */
  clear(): void {
    for (const page of this.pages.splice(0)) this.budget.recycle(page);
    this.frontier.clear();
    this.batch = this.end = this.nextRevision = 0;
  }

  /** `take` notices a batch that has become worse. Only this finds one that the other direction has made better. */
  private revise(): void {
    const { budget } = this;
    const before = budget.work;
    this.frontier.revise((batch) => this.weigh(batch));
    this.nextRevision = this.work + (budget.work - before) * WORK_PER_REVISION + LEAST_WORK_BETWEEN_REVISIONS;
  }

  /** The priority of a batch's best move. */
  private weigh(batch: number): number {
    const { census } = this;
    const sign = this.pulled ? -1 : 1;
    const page = this.pages[batch >> PAGE_SHIFT];
    const start = batch & (PAGE_INTEGERS - 1);
    const end = page[start + Header.End];
    let least = Infinity;
    let second = Infinity;
    census?.consider(page[start + Header.Parent]);
    this.budget.spend(20 + (end - start) * (census ? 4 : 1));
    for (let at = start + Header.Count; at < end; at += 2) {
      let priority = page[at] >> 3;
      if (census) priority += sign * census.leadAfter(page[at + 1] >>> 16, page[at + 1] & 0xffff);
      if (priority <= least) {
        second = least;
        least = priority;
        this.best = at;
      } else if (priority < second) second = priority;
    }
    this.weighed = batch;
    this.second = second;
    return (this.least = least);
  }

  private removeBest(page: Int32Array, start: number): void {
    const { best } = this;
    this.weighed = NONE;
    this.parent = page[start + Header.Parent];
    this.detours = page[start + Header.Detours] + (page[best] & 1);
    this.from = page[best + 1] >>> 16;
    this.stance = (page[best + 1] & 0xffff) * 4 + ((page[best] >> 1) & 3);
    const last = (page[start + Header.End] -= 2);
    page[best] = page[last];
    page[best + 1] = page[last + 1];
  }
}
