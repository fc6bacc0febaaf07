/** A set of positions in typed arrays. Each has a number, and a few integers that its owner may use. */
import type { Budget } from "./budget.ts";
import type { Maze } from "./maze.ts";

export const NONE = -1;

const PAGE_INTEGERS = 2 ** 14;

/** A record is the owner's fields and the key: the player and then a bit for each square's box. */
export class Positions {
  count = 0;
  /** The position that `find` and `add` work on. */
  private readonly key: Int32Array;
  private readonly recordSize: number;
  private readonly pageShift: number;
  private readonly pageMask: number;
  private readonly pages: Int32Array[] = [];
  /** Open addressing, at most three quarters full. A slot is a position's number plus one, below the top of its hash. */
  private slots: Int32Array;

  constructor(
    maze: Maze,
    private readonly fields: number,
    private readonly budget: Budget,
  ) {
    this.key = new Int32Array(1 + Math.ceil(maze.size / 32));
    this.recordSize = fields + this.key.length;
    this.pageShift = Math.floor(Math.log2(PAGE_INTEGERS / this.recordSize));
    this.pageMask = 2 ** this.pageShift - 1;
    this.slots = budget.integers(128);
  }

  setBoxes(boxes: number[]): void {
    this.key.fill(0);
    for (const box of boxes) this.toggleBox(box);
  }

  toggleBox(square: number): void {
    this.key[1 + (square >> 5)] ^= 1 << square;
  }

  /** Makes a stored position the current one, and lists its boxes. */
  load(position: number, boxes: number[] = []): number[] {
    this.select(position);
    return this.listBoxes(boxes);
  }

  /** Makes a stored position the current one. */
  select(position: number): void {
    const { key } = this;
    const page = this.pages[position >> this.pageShift];
    const start = this.offset(position) + this.fields;
    for (let word = 1; word < key.length; word++) key[word] = page[start + word];
  }

  /** Fills a list with the current boxes, in rising order. */
  listBoxes(boxes: number[]): number[] {
    const { key } = this;
    let count = 0;
    for (let word = 1; word < key.length; word++) {
      for (let bits = key[word]; bits !== 0; bits &= bits - 1) {
        boxes[count++] = word * 32 - 1 - Math.clz32(bits & -bits);
      }
    }
    while (boxes.length > count) boxes.pop();
    return boxes;
  }

  player(position: number): number {
    return this.get(position, this.fields);
  }

  get(position: number, field: number): number {
    return this.pages[position >> this.pageShift][this.offset(position) + field];
  }

  set(position: number, field: number, value: number): void {
    this.pages[position >> this.pageShift][this.offset(position) + field] = value;
  }

  /** The number of the position with the current boxes and this player, or `NONE`. */
  find(player: number): number {
    const { slots } = this;
    const hash = this.hash(player);
    const mask = slots.length - 1;
    for (let slot = hash & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const position = (slots[slot] & mask) - 1;
      if (((slots[slot] ^ hash) & ~mask) === 0 && this.isCurrent(position)) return position;
    }
    return NONE;
  }

  /** Stores a position that `find` does not know. */
  add(player: number): number {
    if (this.count * 4 >= this.slots.length * 3) this.grow();
    const position = this.count;
    if (position >> this.pageShift === this.pages.length) {
      this.pages.push(this.budget.integers(this.recordSize << this.pageShift));
    }
    this.index(position, this.hash(player));
    const page = this.pages[position >> this.pageShift];
    const start = this.offset(position) + this.fields;
    for (let word = 0; word < this.key.length; word++) page[start + word] = this.key[word];
    return this.count++;
  }

  /** Forgets every position but keeps the memory, so the fields of new ones do not start at 0. */
  clear(): void {
    this.slots.fill(0);
    this.count = 0;
  }

  /** Hands the memory on. The set is of no use afterwards. */
  recycle(): void {
    for (const array of [this.slots, ...this.pages]) this.budget.recycle(array);
  }

  private offset(position: number): number {
    return (position & this.pageMask) * this.recordSize;
  }

  private hash(player: number): number {
    this.key[0] = player;
    return hashOf(this.key, 0, this.key.length);
  }

  private isCurrent(position: number): boolean {
    const { key } = this;
    const page = this.pages[position >> this.pageShift];
    const start = this.offset(position) + this.fields;
    for (let word = 0; word < key.length; word++) {
      if (page[start + word] !== key[word]) return false;
    }
    return true;
  }

  private index(position: number, hash: number): void {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = hash & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = (hash & ~mask) | (position + 1);
  }

  private grow(): void {
    const old = this.slots;
    this.slots = this.budget.integers(old.length * 2);
    for (let position = 0; position < this.count; position++) {
      const page = this.pages[position >> this.pageShift];
      this.index(position, hashOf(page, this.offset(position) + this.fields, this.key.length));
      this.budget.spend(this.key.length);
    }
    this.budget.recycle(old);
  }
}

function hashOf(words: Int32Array, start: number, length: number): number {
  let hash = 0;
  for (let at = start; at < start + length; at++) {
    hash = Math.imul(hash ^ words[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return (hash >> 1) ^ (hash >>> 16);
}
