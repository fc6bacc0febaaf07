/** Holds the position that a search is looking at, and tries to prove it lost. Nothing in this folder may guess. */
import type { Budget } from "../budget.ts";
import { FrozenBoxes } from "../frozen-boxes.ts";
import { blockedBy, WALL } from "../maze.ts";
import { Regions } from "../regions.ts";
import type { SearchDirection } from "../search-direction.ts";
import { Corrals } from "./corrals.ts";
import { type Estimate, Matchings, NearestTargets } from "./matching.ts";
import { Patterns } from "./patterns.ts";

/** In boxes times squares. A bigger board gets no plan, census or matching, whose cost grows with both. */
const LARGEST_PLANNED_BOARD = 500_000;
const NO_BOXES: number[] = [];

export class Pruner {
  // The position. The searches of one direction take turns to put theirs here.
  readonly boxes: number[] = [];
  readonly blocked: Uint8Array;
  readonly regions: Regions;
  /** The estimate for the position that was matched last. */
  estimate: Estimate;

  readonly isPlannable: boolean;
  readonly corrals: Corrals;
  readonly patterns: Patterns;
  private readonly frozenBoxes: FrozenBoxes;
  private readonly matchings: Matchings;

  constructor(
    readonly searchDirection: SearchDirection,
    private readonly budget: Budget,
  ) {
    const { maze, dead, nearest } = searchDirection;
    this.blocked = blockedBy(maze, []);
    this.regions = new Regions(maze);
    this.estimate = new NearestTargets(nearest);
    this.isPlannable = (maze.boxes.length + 1) * maze.size <= LARGEST_PLANNED_BOARD;
    this.patterns = new Patterns(budget);
    this.corrals = new Corrals(searchDirection, this.blocked, this.regions, this.patterns, budget);
    this.frozenBoxes = new FrozenBoxes(maze, dead);
    this.matchings = new Matchings(searchDirection, budget);
  }

  /** The check that is quick enough for every move. `blocked` must not hold the box that goes to `to`. */
  freezesOffGoal(to: number): boolean {
    const { motion, hasSpares, isTarget } = this.searchDirection;
    if (motion === "pull" || hasSpares) return false;
    this.blocked[to] = 1;
    const freezes = this.frozenBoxes.freezesOffGoal(this.blocked, to, isTarget);
    this.blocked[to] = 0;
    return freezes;
  }

  /** Whether a corral at the box that has just moved cannot be cleared. The regions must have been found. */
  isCorralLost(moved: number, player: number): boolean {
    return !this.searchDirection.hasSpares && moved !== WALL && this.corrals.isDeadlocked(moved, player);
  }

  /** Whether the boxes cannot each be given a target. Sets `estimate`. */
  isUnmatchable(): boolean {
    const { blocked, boxes } = this;
    const { motion } = this.searchDirection;
    this.budget.spend(boxes.length * 8);
    if (this.isPlannable) {
      const frozen = motion === "pull" ? NO_BOXES : this.frozenBoxes.among(blocked, boxes);
      this.estimate = this.matchings.around(frozen);
    }
    return this.estimate.of(boxes) === Infinity;
  }
}
