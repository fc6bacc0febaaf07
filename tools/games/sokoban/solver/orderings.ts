/** The orders in which a search tries its positions. No one of them suits every level, so all take turns. */
import type { Budget } from "./budget.ts";
import { rank } from "./frontier.ts";

export interface Features {
  /** Stages of the plan that are done. */
  progress: number;
  /** Targets that hold a box. */
  filled: number;
  /** Regions of floor; with one, the player can go everywhere. */
  regions: number;
  /** The estimate of the steps left. */
  left: number;
  /** What the way here has cost in moves that gained nothing. */
  detours: number;
  /** Low when a box stands where few have stood in positions like this one. */
  familiarity: number;
}

export interface Ordering {
  /** Which moves of a box by several steps are tried beside the single steps. */
  longMoves: "none" | "planned" | "all";
  cell(features: Features): number;
  priority(features: Features): number;
}

/** Progress counts up to here, which is more than any plan's stages. */
const MOST_PROGRESS = 255;

export const ORDERINGS: Ordering[] = [
  // Follow the plan by the shortest ways.
  { longMoves: "planned", cell: (it) => rank(it.progress, it.regions), priority: (it) => it.left },
  // Ignore the plan, which may be a bad one.
  { longMoves: "none", cell: (it) => rank(it.filled, it.regions), priority: (it) => it.left },
  // Open up the floor, in few moves.
  {
    longMoves: "all",
    cell: (it) => it.progress,
    priority: (it) => rank(it.regions * 1024 + it.detours, it.left),
  },
  // Try boxes on squares where they have not been.
  {
    longMoves: "planned",
    cell: () => 0,
    priority: (it) =>
      rank(
        it.familiarity * 2 * MOST_PROGRESS + Math.max(0, MOST_PROGRESS - it.progress) + it.regions,
        it.left,
      ),
  },
];

/** Counts how often a box has stood on each square, apart for each kind of position. */
export class BoxVisits {
  private readonly counts = new Map<number, Uint8Array>();

  constructor(
    private readonly squares: number,
    private readonly budget: Budget,
  ) {}

  /** Notes a position, and returns the logarithm of the count for its rarest box. */
  familiarity(kind: number, boxes: number[]): number {
    let counts = this.counts.get(kind);
    if (!counts) {
      this.budget.reserve(this.squares);
      this.counts.set(kind, (counts = new Uint8Array(this.squares)));
    }
    let rarest = 255;
    for (const box of boxes) {
      if (counts[box] < rarest) rarest = counts[box];
      if (counts[box] < 255) counts[box]++;
    }
    return 32 - Math.clz32(rarest);
  }
}
