/** The searches that take turns. No one of them suits every level. */
import type { Motion } from "../box-reach.ts";
import { Feature } from "../guides/features.ts";

const { Unpacked, Stranded, Regions, Hotspots, Early, Unreached, Distance, Detours, Loose } = Feature;

/** An order in which to try the waiting moves. */
export interface Ordering {
  /** Positions that agree in these features share a cell. The cells take turns. */
  cell: Feature[];
  /** In a cell, the move with the least weighted sum of features, plus its lead in the census, comes first. */
  weights: Partial<Record<Feature, number>>;
  /** It keeps every move of a box over any distance, and not just single steps and the advisors' choices. */
  keepsAllMoves?: true;
}

export interface Strategy {
  motion: Motion;
  /** Without a plan, the targets may be filled in any order. Only a search that pushes can have one. */
  isPlanned?: true;
  /**
   * Each chooses the best move, by the first ordering, that lowers its feature. With none, moves are single steps,
   * and the search runs on the biggest boards too.
   */
  advisors: Feature[];
  /** It neither follows the census nor adds to it. */
  isGreedy?: true;
  /** They take turns, and each is given the moves from every position that any of them reaches. */
  orderings: Ordering[];
  /** Its share of the work on a level whose boxes all have to be taken to goal rooms, and on one with none. */
  share: { rooms: number; scattered: number };
}

/** How good a position looks to a search that packs by a plan. */
const PACKING = {
  [Unpacked]: 100,
  [Loose]: 300,
  [Stranded]: 400,
  [Early]: 240,
  [Regions]: 120,
  [Hotspots]: 8,
  [Distance]: 2,
  [Unreached]: 1,
};

const STEPPING: Ordering[] = [
  { cell: [], weights: { [Regions]: 80, [Distance]: 1 } },
  { cell: [Unpacked], weights: { [Regions]: 80, [Distance]: 16 } },
  { cell: [Unpacked, Regions], weights: { [Distance]: 8 } },
];

export const STRATEGIES: Strategy[] = [
  // Single steps cost least, which suits tight and crowded boards.
  { motion: "push", advisors: [], orderings: STEPPING, share: { rooms: 1.2, scattered: 1.2 } },
  { motion: "pull", advisors: [], orderings: STEPPING, share: { rooms: 1.2, scattered: 1.2 } },
  // Take the boxes back to the start by long moves, and keep the floor open.
  {
    motion: "pull",
    advisors: [Unpacked, Regions],
    orderings: [
      {
        cell: [],
        weights: { [Regions]: 120, [Unpacked]: 80, [Distance]: 10 },
        keepsAllMoves: true,
      },
      { cell: [Unpacked], weights: { [Regions]: 120, [Distance]: 10 }, keepsAllMoves: true },
    ],
    share: { rooms: 1.5, scattered: 1.2 },
  },
  // Pack by a plan that takes the boxes from where they start, and parks them if it must.
  {
    motion: "push",
    isPlanned: true,
    advisors: [Unpacked, Stranded, Regions, Hotspots, Unreached, Loose],
    orderings: [
      {
        cell: [Unpacked, Stranded, Regions],
        weights: { ...PACKING, [Detours]: 4000 },
        keepsAllMoves: true,
      },
      {
        cell: [Unpacked, Stranded, Regions],
        weights: { ...PACKING, [Distance]: 0, [Detours]: 15 },
      },
    ],
    share: { rooms: 1.2, scattered: 0.3 },
  },
  // On a wide open floor there is always something new to see, and the census only leads astray.
  {
    motion: "push",
    advisors: [],
    isGreedy: true,
    orderings: [{ cell: [], weights: { [Regions]: 8, [Distance]: 4, [Detours]: 1 } }],
    share: { rooms: 0.15, scattered: 0.7 },
  },
];
