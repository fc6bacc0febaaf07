/** Corrals: regions that boxes cut off from the player. They show which pushes matter, and many losses. */
import type { Budget } from "../budget.ts";
import { WALL } from "../maze.ts";
import { PLAYER_REGION, type Regions } from "../regions.ts";
import type { SearchDirection } from "../search-direction.ts";
import { CorralSearch } from "./corral-search.ts";
import type { Patterns } from "./patterns.ts";

const MOST_BOXES_FOR_CORRAL_SEARCH = 10;

export class Corrals {
  /** The squares and boxes of the current corral hold 1. */
  private readonly marks: Uint8Array;
  /** The boxes of the current corral. */
  private boundary: number[] = [];
  private hasEmptyTarget = false;
  private readonly corralSearch: CorralSearch;

  /** `blocked` and `regions` are the search's own, and describe the position that is asked about. */
  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly blocked: Uint8Array,
    private readonly regions: Regions,
    patterns: Patterns,
    private readonly budget: Budget,
  ) {
    this.marks = new Uint8Array(searchDirection.maze.size);
    this.corralSearch = new CorralSearch(searchDirection, this.marks, patterns, budget);
  }

  /**
   * If a corral has to be opened, its boundary can only be pushed inwards, and the player can make all those
   * pushes now (a "PI-corral"), then one of them may as well come first. Returns the fewest of them.
   */
  piCorralApproaches(): number[] | null {
    let best: number[] | null = null;
    for (let region = PLAYER_REGION + 1; region <= this.regions.count; region++) {
      this.begin(this.regions.squares[this.regions.ends[region - 1]]);
      const approaches = this.inwardApproaches();
      if (approaches && this.isUnfinished() && (!best || approaches.length < best.length)) best = approaches;
    }
    return best;
  }

  /**
   * Whether the corrals that touch this box could not be cleared even with all other boxes gone. The boxes and
   * corrals that touch those join in, ring by ring.
   */
  isDeadlocked(box: number, player: number): boolean {
    const { next } = this.searchDirection.maze;
    const { of } = this.regions;
    if (this.regions.count === PLAYER_REGION) return false;
    let enclosesFloor = false;
    let searched = 0;
    this.begin(box);
    const { boundary } = this;
    for (let index = 0, ring = 1; index < boundary.length; ring = boundary.length) {
      for (; index < ring; index++) {
        for (let edge = boundary[index] * 4, end = edge + 4; edge < end; edge++) {
          const square = next[edge];
          if (square !== WALL && of[square] !== PLAYER_REGION) this.include(square);
          if (of[square] > PLAYER_REGION) enclosesFloor = true;
        }
      }
      if (boundary.length > MOST_BOXES_FOR_CORRAL_SEARCH) return false;
      if (!enclosesFloor || searched === boundary.length) continue;
      searched = boundary.length;
      if (this.corralSearch.fails(boundary, player)) return true;
    }
    return false;
  }

  private begin(square: number): void {
    this.marks.fill(0);
    this.budget.spend(this.marks.length >> 5);
    this.boundary = [];
    this.hasEmptyTarget = false;
    this.include(square);
  }

  /** Adds a box to the corral, or a whole region with the boxes around it. */
  private include(square: number): void {
    const { marks, regions, blocked } = this;
    if (marks[square] === 1) return;
    if (blocked[square] !== 0) {
      marks[square] = 1;
      this.boundary.push(square);
      return;
    }
    const { next } = this.searchDirection.maze;
    const region = regions.of[square];
    for (let index = regions.ends[region - 1]; index < regions.ends[region]; index++) {
      const inside = regions.squares[index];
      marks[inside] = 1;
      if (this.searchDirection.isTarget[inside] !== 0) this.hasEmptyTarget = true;
      for (let edge = inside * 4; edge < inside * 4 + 4; edge++) {
        if (next[edge] !== WALL && blocked[next[edge]] !== 0) this.include(next[edge]);
      }
    }
    this.budget.spend(regions.ends[region] - regions.ends[region - 1]);
  }

  /** Widens the corral until only inward pushes are left, or returns null if that cannot be done. */
  private inwardApproaches(): number[] | null {
    const { next } = this.searchDirection.maze;
    const { of } = this.regions;
    const approaches: number[] = [];
    for (const box of this.boundary) {
      this.budget.spend(4);
      for (let approach = box * 4; approach < box * 4 + 4; approach++) {
        const player = next[approach];
        const to = next[approach ^ 2];
        if (player === WALL || to === WALL || this.searchDirection.dead[to] !== 0) continue;
        if (this.marks[to] === 1 && this.blocked[to] !== 0) continue;
        if (of[player] !== PLAYER_REGION) this.include(player);
        else if (of[to] === PLAYER_REGION) return null;
        else {
          this.include(to);
          if (this.blocked[to] === 0) approaches.push(approach);
        }
      }
    }
    return approaches;
  }

  private isUnfinished(): boolean {
    const { hasSpares, isTarget } = this.searchDirection;
    return this.hasEmptyTarget || (!hasSpares && this.boundary.some((box) => isTarget[box] === 0));
  }
}
