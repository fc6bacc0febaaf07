/** A best-first search in one direction. Two of them share their positions, and so notice when they meet. */
import { BoxReach, stancesAt } from "./box-reach.ts";
import { type Budget, Memo } from "./budget.ts";
import { Corrals } from "./corrals.ts";
import { Distances } from "./distances.ts";
import { FrozenBoxes } from "./frozen-boxes.ts";
import { Frontier, rank } from "./frontier.ts";
import { type Estimate, Matching, NearestTargets } from "./matching.ts";
import { blockedBy, flagged, WALL } from "./maze.ts";
import { BoxVisits, type Features, type Ordering, ORDERINGS } from "./orderings.ts";
import { type Plan, Planner, progress } from "./plan.ts";
import { NONE, type Positions } from "./positions.ts";
import { PLAYER_REGION, Regions } from "./regions.ts";
import { liveStep, type SearchDirection } from "./search-direction.ts";
import { Field, type Meeting, UNPUSHED } from "./tree.ts";

/** In boxes times squares. A bigger board gets no plan and no matching, whose cost grows with both. */
const LARGEST_PLANNED_BOARD = 500_000;
/** Storing every long move takes time by the square of this. */
const MOST_SQUARES_FOR_ALL_LONG_MOVES = 1000;
const MATCHING_BYTES = 2000;
/** The detour of a move that gains nothing: less if it goes on with the same box. */
const SAME_BOX = 1;
const OTHER_BOX = 3;

/** One ordering's view of the waiting positions. Every queue is given all of them. */
interface Queue {
  ordering: Ordering;
  frontier: Frontier;
  work: number;
}

export class Search {
  work = 0;
  /** Set when a solution is found. */
  meeting: Meeting | null = null;
  private readonly pulled: number;
  private readonly hasPlanAndMatching: boolean;
  private readonly plan: Plan;
  private readonly isPlanned: Uint8Array;
  private readonly queues: Queue[];
  private readonly estimates: Memo<Estimate>;
  private readonly boxVisits: BoxVisits;
  private readonly corrals: Corrals;
  private readonly frozenBoxes: FrozenBoxes;
  private readonly reach: BoxReach;
  private readonly childRegions: Regions;

  // The position that is being expanded.
  private position = NONE;
  private boxes: number[] = [];
  private readonly blocked: Uint8Array;
  private readonly regions: Regions;
  private estimate: Estimate;
  private progress = 0;
  private filled = 0;

  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly positions: Positions,
    private readonly budget: Budget,
  ) {
    const { maze } = searchDirection;
    const table = (maze.boxes.length + 1) * maze.size;
    this.pulled = Number(searchDirection.motion === "pull");
    this.hasPlanAndMatching = table <= LARGEST_PLANNED_BOARD;
    this.plan = this.hasPlanAndMatching
      ? new Planner(searchDirection, budget).plan()
      : [searchDirection.targets];
    this.isPlanned = flagged(maze, this.plan.flat());
    this.queues = ORDERINGS.map((ordering) => ({ ordering, frontier: new Frontier(budget), work: 0 }));
    this.estimates = new Memo(budget, this.hasPlanAndMatching ? table * 2 + maze.size + MATCHING_BYTES : 0);
    this.boxVisits = new BoxVisits(maze.size, budget);
    this.blocked = blockedBy(maze, []);
    this.regions = new Regions(maze);
    this.childRegions = new Regions(maze);
    this.corrals = new Corrals(searchDirection, this.blocked, this.regions, budget);
    this.frozenBoxes = new FrozenBoxes(maze, searchDirection.dead);
    this.reach = new BoxReach(maze, searchDirection.motion);
    this.estimate = new NearestTargets(searchDirection.nearest);
  }

  addStart(player: number): void {
    const { positions } = this;
    positions.setBoxes(this.searchDirection.origins);
    const start = positions.add(player);
    positions.set(start, Field.Parent, NONE);
    positions.set(start, Field.Pulled, this.pulled);
    for (const { frontier } of this.queues) frontier.add(0, 0, start);
    this.budget.spend(this.blocked.length);
  }

  /** Expands one position. False if none is left, which proves that there is no solution. */
  step(): boolean {
    const { positions, blocked, budget } = this;
    const queue = this.queues.reduce((idlest, other) => (other.work < idlest.work ? other : idlest));
    const before = budget.work;
    do {
      this.position = queue.frontier.take();
      if (this.position === NONE) return false;
      budget.spend(8);
    } while (positions.get(this.position, Field.Expanded) !== 0);
    positions.set(this.position, Field.Expanded, 1);
    this.boxes = positions.load(this.position);
    for (const box of this.boxes) blocked[box] = 1;
    if (this.evaluate()) this.expand(queue.ordering);
    for (const box of this.boxes) blocked[box] = 0;
    queue.work += budget.work - before;
    this.work += budget.work - before;
    return true;
  }

  /** Makes the checks that are too slow for every position that is merely stored. False if it is lost. */
  private evaluate(): boolean {
    const { searchDirection, blocked, boxes, positions } = this;
    const player = positions.player(this.position) % UNPUSHED;
    const moved = positions.get(this.position, Field.Stance) >> 2;
    this.budget.spend(blocked.length * 2);
    this.regions.findPlayerRegion(blocked, player);
    this.regions.findRest(blocked, boxes);
    if (this.mustSaveEveryBox() && moved !== WALL && this.corrals.isDeadlocked(moved, player)) return false;
    if (this.hasPlanAndMatching)
      this.estimate = this.matchingAround(this.pulled ? [] : this.frozenBoxes.among(blocked, boxes));
    this.progress = progress(this.plan, blocked);
    this.filled = boxes.reduce((sum, box) => sum + searchDirection.isTarget[box], 0);
    return this.estimate.of(boxes) < Infinity;
  }

  private mustSaveEveryBox(): boolean {
    return !this.pulled && !this.searchDirection.hasSpares;
  }

  /** Frozen boxes are walls from now on, and may cut a goal off. */
  private matchingAround(frozen: number[]): Estimate {
    const { maze, motion, targets } = this.searchDirection;
    return this.estimates.get(
      frozen,
      () => new Matching(maze, new Distances(maze, motion, frozen), targets, this.budget),
    );
  }

  private expand({ longMoves }: Ordering): void {
    const { searchDirection, boxes, regions } = this;
    const isLarge = searchDirection.maze.size > MOST_SQUARES_FOR_ALL_LONG_MOVES;
    const intoCorral = this.pulled ? null : this.corrals.piCorralApproaches();
    for (let index = 0; index < boxes.length && !this.meeting; index++) {
      let canMove = false;
      for (let approach = boxes[index] * 4, end = approach + 4; approach < end; approach++) {
        if (
          regions.of[searchDirection.maze.next[approach]] !== PLAYER_REGION ||
          (intoCorral && !intoCorral.includes(approach))
        )
          continue;
        const stance = liveStep(searchDirection, this.blocked, approach);
        if (stance === WALL) continue;
        canMove = true;
        this.tryMove(index, stance, false);
      }
      if (canMove && longMoves !== "none") this.tryLongMoves(index, longMoves === "planned" || isLarge);
    }
  }

  private tryLongMoves(index: number, plannedOnly: boolean): void {
    const { reach, blocked, searchDirection } = this;
    const box = this.boxes[index];
    const approaches = stancesAt(
      searchDirection.maze,
      box,
      (square) => this.regions.of[square] === PLAYER_REGION,
    );
    blocked[box] = 0;
    reach.analyseFloor(blocked, [box]);
    const stances = reach.explore(blocked, approaches);
    blocked[box] = 1;
    this.budget.spend(blocked.length * 2 + stances.length * 4);
    for (const stance of stances) {
      const to = stance >> 2;
      if (to === box || searchDirection.dead[to] !== 0 || reach.steps[stance] < 2) continue;
      if (!plannedOnly || this.isPlanned[to] !== 0) this.tryMove(index, stance, plannedOnly);
    }
  }

  private tryMove(index: number, stance: number, mustProgress: boolean): void {
    const from = this.boxes[index];
    this.moveBox(index, stance >> 2);
    this.budget.spend(this.boxes.length);
    if (!mustProgress || progress(this.plan, this.blocked) > this.progress) this.arrive(from, stance);
    this.moveBox(index, from);
  }

  private moveBox(index: number, to: number): void {
    const from = this.boxes[index];
    this.boxes[index] = to;
    this.blocked[from] = 0;
    this.blocked[to] = 1;
    this.positions.toggleBox(from);
    this.positions.toggleBox(to);
  }

  /** Looks at the position after a move, and stores it unless it is won, known or lost. */
  private arrive(from: number, stance: number): void {
    const { blocked, positions, position: parent } = this;
    const { isTarget, maze, targets } = this.searchDirection;
    const to = stance >> 2;
    const filled = this.filled + isTarget[to] - isTarget[from];
    if (!this.pulled && filled === targets.length) {
      this.meeting ??= { parent, from, stance, met: NONE };
      return;
    }
    if (this.mustSaveEveryBox() && this.frozenBoxes.freezesOffGoal(blocked, to, isTarget)) return;
    this.budget.spend(maze.size);
    const playerSquare = this.childRegions.findPlayerRegion(blocked, maze.next[stance]);
    const met = positions.find(playerSquare);
    if (met === NONE) {
      const left = this.estimate.after(from, to);
      if (left < Infinity) this.store(playerSquare, from, stance, this.measure(from, filled, left));
    } else if (positions.get(met, Field.Pulled) !== this.pulled) {
      this.meeting ??= { parent, from, stance, met };
    }
  }

  private measure(from: number, filled: number, left: number): Features {
    const { positions, position, blocked, boxes } = this;
    this.childRegions.findRest(blocked, boxes);
    const regions = this.childRegions.count;
    const done = progress(this.plan, blocked);
    const gains = done > this.progress || (done === this.progress && regions < this.regions.count);
    const detour = positions.get(position, Field.Stance) >> 2 === from ? SAME_BOX : OTHER_BOX;
    const detours = positions.get(position, Field.Detours) + (gains ? 0 : detour);
    const familiarity = this.boxVisits.familiarity(rank(done, regions), boxes);
    return { progress: done, filled, regions, left, detours, familiarity };
  }

  private store(playerSquare: number, from: number, stance: number, features: Features): void {
    const { positions } = this;
    const child = positions.add(playerSquare);
    positions.set(child, Field.Parent, this.position);
    positions.set(child, Field.From, from);
    positions.set(child, Field.Stance, stance);
    positions.set(child, Field.Pulled, this.pulled);
    positions.set(child, Field.Detours, features.detours);
    for (const { ordering, frontier } of this.queues) {
      frontier.add(ordering.cell(features), ordering.priority(features), child);
    }
  }
}
