/** The searches that take turns. No one of them suits every level. */
import type { Motion } from "../box-reach.ts";
import { Feature } from "../guides/features.ts";
import type { PlanCosts } from "../guides/planner.ts";

const {
  Unpacked,
  Stranded,
  Regions,
  Passages,
  Blockers,
  Hotspots,
  Early,
  Unreached,
  Distance,
  Detours,
  Familiarity,
  Loose,
} = Feature;

/** An order in which to try the waiting moves. */
export interface Ordering {
  /** Positions that agree in these features share a cell. The cells take turns. */
  cell: Feature[];
  /** In a cell, the move with the least weighted sum of features comes first. */
  weights: Partial<Record<Feature, number>>;
  /** It keeps every move of a box over any distance, and not just single steps and the advisors' choices. */
  keepsAllMoves?: true;
}

export interface Strategy {
  motion: Motion;
  /** Without a plan, the targets may be filled in any order. */
  plan: PlanCosts | null;
  /** Each chooses the best move, by the first ordering, that lowers its feature. With none, moves are single steps. */
  advisors: Feature[];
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
  [Blockers]: 60,
  [Passages]: 40,
  [Hotspots]: 8,
  [Distance]: 2,
  [Unreached]: 1,
};
const PACKING_ADVISORS = [Unpacked, Stranded, Regions, Passages, Blockers, Hotspots, Unreached, Loose];

const NEAREST: Ordering = { cell: [Unpacked, Regions], weights: { [Distance]: 1 } };
const UNFAMILIAR: Ordering = {
  cell: [],
  weights: { [Familiarity]: 100_000, [Unpacked]: 1000, [Regions]: 1000, [Distance]: 1 },
};
const OPENING: Ordering[] = [
  NEAREST,
  {
    cell: [Unpacked],
    weights: { [Regions]: 1_000_000, [Detours]: 1000, [Distance]: 1 },
    keepsAllMoves: true,
  },
  UNFAMILIAR,
];
const STEPPING: Ordering[] = [
  NEAREST,
  { cell: [], weights: { [Regions]: 8, [Distance]: 4, [Detours]: 1 } },
  { cell: [Unpacked], weights: { [Familiarity]: 10, [Regions]: 5, [Distance]: 1 } },
  UNFAMILIAR,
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
        weights: { ...PACKING, [Distance]: 0, [Detours]: 60, [Familiarity]: 100 },
        keepsAllMoves: true,
      },
      {
        cell: [Stranded, Regions],
        weights: { ...PACKING, [Stranded]: 800, [Detours]: 100, [Familiarity]: 50 },
      },
      { cell: [Loose], weights: { ...PACKING, [Regions]: 200, [Detours]: 150 } },
    ],
    share: { rooms: 4, scattered: 1 },
  },
  // Single steps cost least, which suits crowded boards. Only these two run on the biggest ones.
  { motion: "push", plan: null, advisors: [], orderings: STEPPING, share: { rooms: 0.5, scattered: 1.5 } },
  { motion: "pull", plan: null, advisors: [], orderings: STEPPING, share: { rooms: 1, scattered: 1.5 } },
  // Keep the floor open, and fill whatever can be filled.
  {
    motion: "push",
    plan: null,
    advisors: [Unpacked, Regions],
    orderings: OPENING,
    share: { rooms: 0.5, scattered: 1 },
  },
  {
    motion: "pull",
    plan: { narrow: 0, ferry: 30 },
    advisors: [Unpacked, Regions],
    orderings: OPENING,
    share: { rooms: 1, scattered: 1 },
  },
  // Pack by a plan that takes the boxes from where they start, and parks them if it must.
  {
    motion: "push",
    plan: { narrow: 20, ferry: 30 },
    advisors: PACKING_ADVISORS,
    orderings: [
      {
        cell: [Unpacked, Stranded, Regions, Passages],
        weights: { ...PACKING, [Detours]: 4000 },
        keepsAllMoves: true,
      },
      {
        cell: [Unpacked, Stranded, Regions],
        weights: { ...PACKING, [Distance]: 0, [Detours]: 15, [Familiarity]: 200 },
      },
    ],
    share: { rooms: 3, scattered: 0.5 },
  },
];
