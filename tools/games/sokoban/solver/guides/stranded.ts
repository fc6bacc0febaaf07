/** Boxes that a plan will cut off: its stages that no box could supply from where the boxes stand. */
import { BoxReach, opposite } from "../box-reach.ts";
import type { Budget } from "../budget.ts";
import { blockedBy, hashOfSquare, WALL } from "../maze.ts";
import { Regions } from "../regions.ts";
import type { SearchDirection } from "../search-direction.ts";
import type { Plan } from "./plan.ts";

const CACHE_MASK = 2 ** 13 - 1;

export class Stranded {
  /** For each stage that brings in a new box, flags for the squares that it could come from. */
  private readonly supplies: (Uint8Array | null)[];
  /** For each square, a hash of the stages that it can supply. A position's hash is the sum for its boxes. */
  private readonly kinds: Int32Array;
  /** Pairs of a hash and its count. A wrong hit would only misguide the search. */
  private readonly cache: Int32Array;
  private readonly stageOf: Int32Array;
  private readonly triedFor: Int32Array;

  constructor(
    { maze, motion, isTarget }: SearchDirection,
    private readonly plan: Plan,
    private readonly budget: Budget,
  ) {
    const regions = new Regions(maze);
    const reach = new BoxReach(maze, opposite(motion));
    this.kinds = new Int32Array(maze.size);
    this.cache = budget.integers((CACHE_MASK + 1) * 2);
    this.stageOf = new Int32Array(maze.boxes.length);
    this.triedFor = new Int32Array(maze.boxes.length);
    this.supplies = plan.stages.map(({ boxes, player }, stage) => {
      if (stage === 0 || boxes.length === plan.stages[stage - 1].boxes.length) return null;
      budget.spend(maze.size * 8);
      const blocked = blockedBy(maze, boxes);
      const supply = budget.array(Uint8Array, maze.size);
      regions.findPlayerRegion(blocked, player);
      reach.exploreBox(blocked, regions.stanceAt(plan.added[stage]));
      for (let square = WALL + 1; square < maze.size; square++) {
        // A box on another stage's target is more in the way than of use.
        if ((isTarget[square] !== 0 && square !== plan.added[stage]) || reach.stepsTo(square) === Infinity)
          continue;
        supply[square] = 1;
        this.kinds[square] ^= hashOfSquare(stage);
      }
      return supply;
    });
    this.kinds = this.kinds.map(hashOfSquare);
  }

  /** Positions that differ in one box have the same count if its squares are of the same kind. */
  kindOf(unpacked: number, square: number): number {
    return this.plan.holds(unpacked, square) ? 0 : this.kinds[square];
  }

  count(unpacked: number, boxes: number[]): number {
    const { cache } = this;
    let hash = hashOfSquare(unpacked + 1);
    for (const box of boxes) hash = (hash + this.kindOf(unpacked, box)) | 0;
    const slot = (hash & CACHE_MASK) * 2;
    if (cache[slot] !== hash) {
      cache[slot] = hash;
      cache[slot + 1] = this.unsupplied(unpacked, boxes);
    }
    return cache[slot + 1];
  }

  /** The stages left over by a largest matching of stages to boxes. */
  private unsupplied(unpacked: number, boxes: number[]): number {
    const { supplies } = this;
    let count = 0;
    for (let box = 0; box < boxes.length; box++) {
      this.stageOf[box] = this.plan.holds(unpacked, boxes[box]) ? -1 : 0;
      this.triedFor[box] = 0;
    }
    for (let stage = Math.max(1, supplies.length - unpacked); stage < supplies.length; stage++) {
      if (supplies[stage] && !this.supply(stage, stage, boxes)) count++;
    }
    return count;
  }

  /** Gives a stage a box, if need be one whose stage can do with another. */
  private supply(stage: number, newStage: number, boxes: number[]): boolean {
    const { stageOf, triedFor } = this;
    const squares = this.supplies[stage]!;
    this.budget.spend(boxes.length);
    let box = 0;
    while (box < boxes.length && (squares[boxes[box]] === 0 || stageOf[box] !== 0)) box++;
    for (let taken = 0; box === boxes.length && taken < boxes.length; taken++) {
      if (squares[boxes[taken]] === 0 || stageOf[taken] < 0 || triedFor[taken] === newStage) continue;
      triedFor[taken] = newStage;
      if (this.supply(stageOf[taken], newStage, boxes)) box = taken;
    }
    if (box < boxes.length) stageOf[box] = stage;
    return box < boxes.length;
  }
}
