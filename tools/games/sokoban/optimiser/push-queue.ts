/** The pushes that wait to be tried, cheapest first: by a major cost, and among equals by a minor one. */
import type { Budget } from "../solver/budget.ts";
import type { Push } from "../solver/walker.ts";

enum Field {
  Next,
  Minor,
  Parent,
  Push,
  Group,
  Count,
}

/** Entry 0 is never used, so that 0 can end a list. */
const END = 0;

/** Costs are small and never fall below the last one taken, so a linked list for each serves in place of a heap. */
export class PushQueue {
  /** The entry that `take` last gave. */
  major = 0;
  minor = 0;
  parent = 0;
  push: Push = 0;
  group = 0;
  private entries: Int32Array;
  private used: number = Field.Count;
  private free = END;
  private size = 0;
  private byMajor: number[] = [];
  /** Only for the present major cost. */
  private byMinor: number[] = [];
  private inMinor = 0;

  constructor(private readonly budget: Budget) {
    this.entries = budget.integers(256 * Field.Count);
  }

  clear(): void {
    this.major = this.minor = this.size = this.inMinor = 0;
    this.used = Field.Count;
    this.free = END;
    this.byMajor = [];
    this.byMinor = [];
  }

  add(major: number, minor: number, parent: number, push: Push, group: number): void {
    const entry = this.allocate();
    const { entries } = this;
    entries[entry + Field.Minor] = minor;
    entries[entry + Field.Parent] = parent;
    entries[entry + Field.Push] = push;
    entries[entry + Field.Group] = group;
    if (major === this.major) this.link(this.byMinor, minor, entry);
    else this.link(this.byMajor, major, entry);
    if (major === this.major) this.inMinor++;
    this.size++;
  }

  /** False if the queue is empty. */
  take(): boolean {
    if (this.size === 0) return false;
    const { entries, byMinor } = this;
    while (this.inMinor === 0) this.nextMajor();
    while (byMinor[this.minor] === END) this.minor++;
    const entry = byMinor[this.minor];
    byMinor[this.minor] = entries[entry + Field.Next];
    this.parent = entries[entry + Field.Parent];
    this.push = entries[entry + Field.Push];
    this.group = entries[entry + Field.Group];
    entries[entry + Field.Next] = this.free;
    this.free = entry;
    this.size--;
    this.inMinor--;
    return true;
  }

  private nextMajor(): void {
    const { entries, byMinor } = this;
    this.minor = byMinor.length;
    for (let entry = this.byMajor[++this.major]; entry !== END;) {
      const next = entries[entry + Field.Next];
      const minor = entries[entry + Field.Minor];
      this.minor = Math.min(this.minor, minor);
      this.link(byMinor, minor, entry);
      this.inMinor++;
      entry = next;
    }
  }

  private link(lists: number[], cost: number, entry: number): void {
    while (lists.length <= cost) lists.push(END);
    this.entries[entry + Field.Next] = lists[cost];
    lists[cost] = entry;
  }

  private allocate(): number {
    const entry = this.free;
    if (entry !== END) {
      this.free = this.entries[entry + Field.Next];
      return entry;
    }
    if (this.used === this.entries.length) this.entries = this.budget.doubled(this.entries);
    return (this.used += Field.Count) - Field.Count;
  }
}
