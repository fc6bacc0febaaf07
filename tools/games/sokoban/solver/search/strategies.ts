/** The searches that take turns. No one of them suits every level. */
import type { Motion } from "../box-reach.ts";
import { Feature } from "../guides/features.ts";
import type { PlanCosts } from "../guides/planner.ts";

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
  plan: PlanCosts | null;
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
const PACKING_ADVISORS = [Unpacked, Stranded, Regions, Hotspots, Unreached, Loose];

const STEPPING: Ordering[] = [
  { cell: [], weights: { [Regions]: 80, [Distance]: 1 } },
  { cell: [Unpacked], weights: { [Regions]: 80, [Distance]: 16 } },
  { cell: [Unpacked, Regions], weights: { [Distance]: 8 } },
];

export const STRATEGIES: Strategy[] = [
  // Pack by a plan that would rather ferry boxes to a good entrance than park them.
  {
    motion: "push",
    plan: { narrow: 8, ferry: 3 },
    advisors: PACKING_ADVISORS,
    orderings: [
      {
        cell: [Loose, Stranded, Regions],
        weights: { ...PACKING, [Distance]: 0, [Detours]: 60 },
        keepsAllMoves: true,
      },
      { cell: [Stranded, Regions], weights: { ...PACKING, [Stranded]: 800, [Detours]: 100 } },
      { cell: [Loose], weights: { ...PACKING, [Regions]: 200, [Detours]: 150 } },
    ],
    share: { rooms: 1.5, scattered: 0.4 },
  },
  // Single steps cost least, which suits tight and crowded boards.
  { motion: "push", plan: null, advisors: [], orderings: STEPPING, share: { rooms: 1.2, scattered: 1.2 } },
  { motion: "pull", plan: null, advisors: [], orderings: STEPPING, share: { rooms: 1.2, scattered: 1.2 } },
  // Take the boxes back to the start by long moves, and keep the floor open.
  {
    motion: "pull",
    plan: null,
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
    plan: { narrow: 20, ferry: 30 },
    advisors: PACKING_ADVISORS,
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
    plan: null,
    advisors: [],
    isGreedy: true,
    orderings: [{ cell: [], weights: { [Regions]: 8, [Distance]: 4, [Detours]: 1 } }],
    share: { rooms: 0.15, scattered: 0.7 },
  },
];
