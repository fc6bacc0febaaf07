/** Corrals: regions that boxes fence off from the player. They show which pushes matter, and many losses. */
import type { Budget } from "./budget.ts";
import { Trial } from "./corral-search.ts";
import { WALL } from "./maze.ts";
import { HOME, type Regions } from "./regions.ts";
import type { Course } from "./search-direction.ts";

const LONGEST_TRIED_FENCE = 12;

export class Corrals {
  /** The squares and boxes of the corral under study hold `stamp`. */
  private readonly marks: Int32Array;
  private stamp = 0;
  work = 0;
  private fence: number[] = [];
  private hasEmptyTarget = false;
  private readonly trial: Trial;

  /** `blocked` and `regions` are the search's own, and describe the position that is asked about. */
  constructor(
    private readonly course: Course,
    private readonly blocked: Uint8Array,
    private readonly regions: Regions,
    private readonly budget: Budget,
  ) {
    this.marks = new Int32Array(course.maze.size);
    this.trial = new Trial(course, budget);
  }

  /**
   * If a corral has to be opened, its fence can only be pushed inwards, and the player can make all those
   * pushes now (a "PI-corral"), then one of them may as well come first. Returns the fewest such grips.
   */
  urgentGrips(): number[] | null {
    let best: number[] | null = null;
    for (let region = HOME + 1; region <= this.regions.count; region++) {
      this.begin(this.regions.squares[this.regions.ends[region - 1]]);
      const grips = this.inwardGrips();
      if (grips && this.isUnfinished() && (!best || grips.length < best.length)) best = grips;
    }
    return best;
  }

  /** Whether the boxes and corrals that touch this box could not be cleared even with all other boxes gone. */
  isHopeless(box: number, player: number): boolean {
    const { next } = this.course.maze;
    const { of } = this.regions;
    let enclosesFloor = false;
    this.begin(box);
    for (const post of this.fence) {
      if (this.fence.length > LONGEST_TRIED_FENCE) return false;
      for (let edge = post * 4; edge < post * 4 + 4; edge++) {
        const square = next[edge];
        if (square !== WALL && of[square] !== HOME) this.include(square);
        if (of[square] > HOME) enclosesFloor = true;
      }
    }
    return (
      enclosesFloor && this.trial.fails(this.fence, player, (square) => this.marks[square] === this.stamp)
    );
  }

  private begin(square: number): void {
    this.stamp++;
    this.fence = [];
    this.hasEmptyTarget = false;
    this.include(square);
  }

  /** Adds a box to the corral, or a whole region with the boxes around it. */
  private include(square: number): void {
    const { marks, regions, blocked, stamp } = this;
    if (marks[square] === stamp) return;
    if (blocked[square] !== 0) {
      marks[square] = stamp;
      this.fence.push(square);
      return;
    }
    const { next } = this.course.maze;
    const region = regions.of[square];
    for (let index = regions.ends[region - 1]; index < regions.ends[region]; index++) {
      const inside = regions.squares[index];
      marks[inside] = stamp;
      if (this.course.isTarget[inside] !== 0) this.hasEmptyTarget = true;
      for (let edge = inside * 4; edge < inside * 4 + 4; edge++) {
        if (next[edge] !== WALL && blocked[next[edge]] !== 0) this.include(next[edge]);
      }
    }
    this.budget.spend(regions.ends[region] - regions.ends[region - 1]);
  }

  /** Widens the corral until only inward pushes are left, or returns null if that cannot be done. */
  private inwardGrips(): number[] | null {
    const { next } = this.course.maze;
    const { of } = this.regions;
    const grips: number[] = [];
    for (const box of this.fence) {
      this.budget.spend(4);
      for (let grip = box * 4; grip < box * 4 + 4; grip++) {
        const player = next[grip];
        const to = next[grip ^ 2];
        if (player === WALL || to === WALL || this.course.dead[to] !== 0) continue;
        if (this.marks[to] === this.stamp && this.blocked[to] !== 0) continue;
        if (of[player] !== HOME) this.include(player);
        else if (of[to] === HOME) return null;
        else {
          this.include(to);
          if (this.blocked[to] === 0) grips.push(grip);
        }
      }
    }
    return grips;
  }

  private isUnfinished(): boolean {
    const { hasSpares, isTarget } = this.course;
    return this.hasEmptyTarget || (!hasSpares && this.fence.some((box) => isTarget[box] === 0));
  }
}
