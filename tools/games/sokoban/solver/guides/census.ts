/**
 * A census of how the boxes lie in small windows of the floor, kept for each direction. An arrangement that the other
 * direction has seen lies on a way to its end. One that only this direction sees, again and again, is likely a trap.
 * Searches that prefer the first kind to the second are drawn together, with no target to aim at.
 */
import type { Budget } from "../budget.ts";
import { type Maze, WALL } from "../maze.ts";
import { NONE, type Positions } from "../positions.ts";

const MOST_WINDOW_SQUARES = 12;
/** A square that lies in this many windows gets none of its own. */
const COVER = 3;
/** Windows are made smaller if the tables would take more than about this share of the memory. */
const MEMORY_SHARE = 1 / 8;
const ARRANGEMENT_BYTES = 10;
/** A count that is twice as high adds this much to a lead. */
const DOUBLING = 16;
const EXACT_BITS = 10;
const LOGARITHMS = Int16Array.from(
  { length: 2 ** EXACT_BITS },
  (_, count) => DOUBLING * Math.log2(2 * count + 1),
);

export class Census {
  private readonly windowSquares: number;
  /** The windows of a square are `members` from `starts[square]` up to `starts[square + 1]`. */
  private readonly starts: Int32Array;
  /** Pairs of a window, and the square's bit in it. */
  private readonly members: Int32Array;
  /** Two for each arrangement: how often it was seen by pushing, and by pulling. */
  private readonly counts: Int32Array;
  /** For each arrangement, how far pushing leads pulling: the logarithm of the ratio of the two counts. */
  private readonly leads: Int16Array;

  // The position that was considered last, without the box on `lifted`.
  private position = NONE;
  private lifted = WALL;
  private readonly boxes: number[] = [];
  /** For each window, its number and then a bit for each of its squares' boxes. */
  private readonly arrangements: Int32Array;
  private lead = 0;

  /** No box ever stands on a `dead` square. */
  constructor(
    maze: Maze,
    dead: Uint8Array,
    private readonly positions: Positions,
    private readonly budget: Budget,
  ) {
    const live = [...dead.keys()].filter((square) => square !== WALL && dead[square] === 0);
    const affordable = Math.log2((budget.bytes * MEMORY_SHARE * COVER) / (live.length * ARRANGEMENT_BYTES));
    this.windowSquares = Math.max(1, Math.min(MOST_WINDOW_SQUARES, live.length, Math.floor(affordable)));
    const members: number[][] = Array.from(dead, () => []);
    let windows = 0;
    for (const centre of live) {
      if (members[centre].length >= COVER * 2) continue;
      this.windowAround(maze, dead, centre).forEach((square, bit) => members[square].push(windows, 1 << bit));
      windows++;
    }
    this.members = Int32Array.from(members.flat());
    this.starts = new Int32Array(maze.size + 1);
    members.forEach(({ length }, square) => (this.starts[square + 1] = this.starts[square] + length));
    this.arrangements = new Int32Array(windows);
    this.counts = budget.integers((2 * windows) << this.windowSquares);
    this.leads = budget.array(Int16Array, windows << this.windowSquares);
  }

  /** Sets the position that `leadAfter` starts from. This may change the current one of `positions`. */
  consider(position: number): void {
    if (position === this.position) return;
    const { arrangements, leads } = this;
    this.arrange(position, this.positions.load(position, this.boxes));
    let lead = 0;
    for (let window = 0; window < arrangements.length; window++) lead += leads[arrangements[window]];
    this.lead = lead;
  }

  /** Counts a position for a direction, and considers it. */
  count(position: number, boxes: number[], pulled: number): void {
    const { arrangements, counts, leads } = this;
    this.arrange(position, boxes);
    let lead = 0;
    for (let window = 0; window < arrangements.length; window++) {
      const at = arrangements[window];
      counts[at * 2 + pulled]++;
      lead += leads[at] = logarithm(counts[at * 2]) - logarithm(counts[at * 2 + 1]);
    }
    this.lead = lead;
  }

  /** How much more the pushing searches than the pulling ones have seen of the position after a move. */
  leadAfter(from: number, to: number): number {
    const { arrangements, members, leads } = this;
    // A box's moves are mostly asked about in a row.
    if (from !== this.lifted) {
      this.toggle(this.lifted);
      this.toggle((this.lifted = from));
    }
    let { lead } = this;
    for (let at = this.starts[to], end = this.starts[to + 1]; at < end; at += 2) {
      const before = arrangements[members[at]];
      lead += leads[before ^ members[at + 1]] - leads[before];
    }
    return lead;
  }

  private arrange(position: number, boxes: number[]): void {
    const { arrangements, members, starts, windowSquares } = this;
    this.position = position;
    this.lifted = WALL;
    for (let window = 0; window < arrangements.length; window++)
      arrangements[window] = window << windowSquares;
    for (let index = 0; index < boxes.length; index++) {
      for (let at = starts[boxes[index]], end = starts[boxes[index] + 1]; at < end; at += 2)
        arrangements[members[at]] |= members[at + 1];
    }
    this.budget.spend(arrangements.length * 2 + boxes.length * 4);
  }

  /** Adds or removes a box. */
  private toggle(square: number): void {
    const { arrangements, members, leads } = this;
    let { lead } = this;
    for (let at = this.starts[square], end = this.starts[square + 1]; at < end; at += 2) {
      const before = arrangements[members[at]];
      lead += leads[(arrangements[members[at]] = before ^ members[at + 1])] - leads[before];
    }
    this.lead = lead;
  }

  /** The squares that can hold a box and are the shortest walk from the centre. */
  private windowAround({ next }: Maze, dead: Uint8Array, centre: number): number[] {
    const window: number[] = [];
    const near = new Set([centre]);
    for (const square of near) {
      if (dead[square] === 0 && window.push(square) === this.windowSquares) break;
      for (let edge = square * 4; edge < square * 4 + 4; edge++)
        if (next[edge] !== WALL) near.add(next[edge]);
    }
    this.budget.spend(near.size * 8);
    return window;
  }
}

function logarithm(count: number): number {
  const shift = Math.max(0, 32 - EXACT_BITS - Math.clz32(count));
  return LOGARITHMS[count >> shift] + shift * DOUBLING;
}
