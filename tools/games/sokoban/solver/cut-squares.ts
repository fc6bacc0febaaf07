/**
 * What a box would do to the floor on each square: which of its sides stay joined, and into how many pieces
 * the floor falls. One depth-first search for the biconnected components answers for all squares.
 */
import { type Maze, WALL } from "./maze.ts";

export class CutSquares {
  /** The pieces that are left of its region when a box stands on a square. */
  readonly pieces: Uint8Array;
  /** The squares of the region that was analysed last. */
  area = 0;
  private readonly next: Uint16Array;
  private readonly rank: Uint16Array;
  private readonly low: Uint16Array;
  private readonly parent: Uint16Array;
  private readonly tried: Uint8Array;
  private readonly order: Uint16Array;
  /** The component of the edge from a square to its parent, named by its first square. */
  private readonly component: Uint16Array;
  /** The squares in each subtree, and in those subtrees that a box on the square cuts off. */
  private readonly below: Uint16Array;
  private readonly cutOff: Uint16Array;

  constructor({ next, size }: Maze) {
    this.next = next;
    this.pieces = new Uint8Array(size);
    this.rank = new Uint16Array(size);
    this.low = new Uint16Array(size);
    this.parent = new Uint16Array(size);
    this.tried = new Uint8Array(size);
    this.order = new Uint16Array(size);
    this.component = new Uint16Array(size);
    this.below = new Uint16Array(size);
    this.cutOff = new Uint16Array(size);
  }

  clear(): void {
    this.rank.fill(0);
  }

  /** Analyses the region around a square, unless that has been done since `clear`. */
  analyse(blocked: Uint8Array, root: number): void {
    const { next, rank, low, parent, tried, order, component, pieces, below, cutOff } = this;
    if (rank[root] !== 0) return;
    let count = 1;
    rank[root] = below[root] = 1;
    parent[root] = component[root] = WALL;
    pieces[root] = cutOff[root] = 0;
    let at = root;
    let side = 0;
    let lowest = 1;
    for (;;) {
      if (side < 4) {
        const to = next[at * 4 + side++];
        if (blocked[to] !== 0) continue;
        const seen = rank[to];
        if (seen !== 0) {
          if (seen < lowest) lowest = seen;
          continue;
        }
        tried[at] = side;
        low[at] = lowest;
        rank[to] = lowest = ++count;
        order[count] = to;
        parent[to] = at;
        pieces[to] = 1;
        cutOff[to] = side = 0;
        at = to;
        continue;
      }
      const above = parent[at];
      if (above === WALL) break;
      if (lowest >= rank[above]) {
        component[at] = at;
        pieces[above]++;
        cutOff[above] += below[at] = count - rank[at] + 1;
      } else component[at] = WALL;
      if (low[above] < lowest) lowest = low[above];
      side = tried[above];
      at = above;
    }
    for (let index = 2; index <= count; index++) {
      const square = order[index];
      if (component[square] === WALL) component[square] = component[parent[square]];
    }
    this.area = count;
  }

  /** The sides of the box to which the player can walk from a stance, as bits. */
  sidesWith(blocked: Uint8Array, stance: number): number {
    const { next } = this;
    const first = stance & ~3;
    const open =
      15 ^
      (blocked[next[first]] |
        (blocked[next[first + 1]] << 1) |
        (blocked[next[first + 2]] << 2) |
        (blocked[next[first + 3]] << 3));
    if (this.pieces[stance >> 2] === 1) return open;
    const own = this.componentOf(stance);
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      if ((open & (1 << side)) !== 0 && this.componentOf(first + side) === own) sides |= 1 << side;
    }
    return sides;
  }

  /** How many squares the player can reach from a stance. */
  areaFrom(stance: number): number {
    const component = this.componentOf(stance);
    const box = stance >> 2;
    return component === this.component[box] ? this.area - 1 - this.cutOff[box] : this.below[component];
  }

  private componentOf(stance: number): number {
    const box = stance >> 2;
    const player = this.next[stance];
    return this.component[this.rank[box] > this.rank[player] ? box : player];
  }
}
