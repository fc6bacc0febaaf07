/** Corrals: regions that boxes cut off from the player. They show which pushes matter, and many losses. */
import type { Budget } from "./budget.ts";
import { CorralSearch } from "./corral-search.ts";
import { WALL } from "./maze.ts";
import { PLAYER_REGION, type Regions } from "./regions.ts";
import type { SearchDirection } from "./search-direction.ts";

const MOST_BOXES_FOR_CORRAL_SEARCH = 12;

export class Corrals {
  /** The squares and boxes of the current corral hold `stamp`. */
  private readonly marks: Int32Array;
  private stamp = 0;
  work = 0;
  /** The boxes of the current corral. */
  private boundary: number[] = [];
  private hasEmptyTarget = false;
  private readonly corralSearch: CorralSearch;

  /** `blocked` and `regions` are the search's own, and describe the position that is asked about. */
  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly blocked: Uint8Array,
    private readonly regions: Regions,
    private readonly budget: Budget,
  ) {
    this.marks = new Int32Array(searchDirection.maze.size);
    this.corralSearch = new CorralSearch(searchDirection, budget);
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

  /** Whether the boxes and corrals that touch this box could not be cleared even with all other boxes gone. */
  isDeadlocked(box: number, player: number): boolean {
    const { next } = this.searchDirection.maze;
    const { of } = this.regions;
    let enclosesFloor = false;
    this.begin(box);
    for (const boundaryBox of this.boundary) {
      if (this.boundary.length > MOST_BOXES_FOR_CORRAL_SEARCH) return false;
      for (let edge = boundaryBox * 4; edge < boundaryBox * 4 + 4; edge++) {
        const square = next[edge];
        if (square !== WALL && of[square] !== PLAYER_REGION) this.include(square);
        if (of[square] > PLAYER_REGION) enclosesFloor = true;
      }
    }
    return (
      enclosesFloor &&
      this.corralSearch.fails(this.boundary, player, (square) => this.marks[square] === this.stamp)
    );
  }

  private begin(square: number): void {
    this.stamp++;
    this.boundary = [];
    this.hasEmptyTarget = false;
    this.include(square);
  }

  /** Adds a box to the corral, or a whole region with the boxes around it. */
  private include(square: number): void {
    const { marks, regions, blocked, stamp } = this;
    if (marks[square] === stamp) return;
    if (blocked[square] !== 0) {
      marks[square] = stamp;
      this.boundary.push(square);
      return;
    }
    const { next } = this.searchDirection.maze;
    const region = regions.of[square];
    for (let index = regions.ends[region - 1]; index < regions.ends[region]; index++) {
      const inside = regions.squares[index];
      marks[inside] = stamp;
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
        if (this.marks[to] === this.stamp && this.blocked[to] !== 0) continue;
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
