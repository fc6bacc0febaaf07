/** Positions, each stored once, with the push that led to it. The player's very square counts, since walks do. */
import type { Budget } from "../solver/budget.ts";
import type { Maze } from "../solver/maze.ts";
import type { Push } from "../solver/walker.ts";

/** The start. It is never found again: back there after a push, a board that starts solved is won. */
export const ROOT = 0;

enum Field {
  Parent,
  Push,
  /** The exclusive or of the boxes' codes. */
  Hash,
  Anchor,
  /** A bit for each square. */
  Boxes,
}

const UNVISITED = -1;

export class PushTree {
  count = 0;
  private readonly words: number;
  private readonly stride: number;
  private readonly codes: Int32Array;
  private nodes: Int32Array;
  /** Open addressing, at most half full. A slot is a node, or `ROOT` if it is empty, and then its hash. */
  private slots: Int32Array;

  constructor(
    private readonly maze: Maze,
    private readonly budget: Budget,
  ) {
    this.words = Math.ceil(maze.size / 32);
    this.stride = Field.Boxes + this.words;
    this.codes = Int32Array.from(maze.cells, (_, square) => scrambled(square));
    this.nodes = budget.integers(this.stride * 64);
    this.slots = budget.integers(256);
  }

  /** Leaves only the root. */
  clear(): void {
    const { nodes } = this;
    this.slots.fill(ROOT);
    nodes.fill(0, 0, this.stride);
    for (const box of this.maze.boxes) {
      nodes[Field.Boxes + (box >> 5)] |= 1 << box;
      nodes[Field.Hash] ^= this.codes[box];
    }
    this.count = 1;
  }

  /** The position after a push. A new one is unvisited. */
  child(parent: number, push: Push): number {
    const { stride, words, codes } = this;
    if ((this.count + 1) * stride > this.nodes.length) this.nodes = this.budget.doubled(this.nodes);
    if (this.count * 4 >= this.slots.length) this.growSlots();
    const { nodes, slots } = this;
    const from = push >> 2;
    const to = this.maze.next[push];
    const old = parent * stride;
    const fresh = this.count * stride;
    for (let word = Field.Boxes; word < stride; word++) nodes[fresh + word] = nodes[old + word];
    nodes[fresh + Field.Boxes + (from >> 5)] ^= 1 << from;
    nodes[fresh + Field.Boxes + (to >> 5)] ^= 1 << to;
    const boxesHash = nodes[old + Field.Hash] ^ codes[from] ^ codes[to];
    // With equal boxes, equal hashes mean an equal player, as the factor is odd.
    const hash = boxesHash ^ Math.imul(from, 0x9e3779b1);
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    for (; slots[slot] !== ROOT; slot = (slot + 2) & mask) {
      if (slots[slot + 1] !== hash) continue;
      const other = slots[slot] * stride + Field.Boxes;
      let same = 0;
      while (same < words && nodes[other + same] === nodes[fresh + Field.Boxes + same]) same++;
      if (same === words) return slots[slot];
    }
    nodes[fresh + Field.Parent] = UNVISITED;
    nodes[fresh + Field.Hash] = boxesHash;
    slots[slot] = this.count;
    slots[slot + 1] = hash;
    return this.count++;
  }

  /** Records the way to a position. False if it has one already. */
  visit(node: number, parent: number, push: Push): boolean {
    const at = node * this.stride;
    if (this.nodes[at + Field.Parent] !== UNVISITED) return false;
    this.nodes[at + Field.Parent] = parent;
    this.nodes[at + Field.Push] = push;
    return true;
  }

  /** Fills `boxes` with the squares of a position's boxes. */
  readBoxes(node: number, boxes: Uint16Array): void {
    const { nodes, words } = this;
    const start = node * this.stride + Field.Boxes;
    for (let word = 0, count = 0; word < words; word++) {
      for (let bits = nodes[start + word]; bits !== 0; bits &= bits - 1) {
        boxes[count++] = word * 32 + 31 - Math.clz32(bits & -bits);
      }
    }
  }

  hasBox(node: number, square: number): number {
    return (this.nodes[node * this.stride + Field.Boxes + (square >> 5)] >>> square) & 1;
  }

  /** Which stop of the solution the position is most like. */
  anchor(node: number): number {
    return this.nodes[node * this.stride + Field.Anchor];
  }

  setAnchor(node: number, stop: number): void {
    this.nodes[node * this.stride + Field.Anchor] = stop;
  }

  pushesTo(node: number): Push[] {
    const pushes: Push[] = [];
    for (let at = node; at !== ROOT; at = this.nodes[at * this.stride + Field.Parent]) {
      pushes.push(this.nodes[at * this.stride + Field.Push]);
    }
    return pushes.reverse();
  }

  private growSlots(): void {
    const old = this.slots;
    const slots = this.budget.integers(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === ROOT) continue;
      let slot = (old[from + 1] << 1) & mask;
      while (slots[slot] !== ROOT) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
    this.budget.recycle(old);
  }
}

function scrambled(square: number): number {
  const once = Math.imul(square, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
