/**
 * A plan for filling the targets, found by emptying them in an easier game: a box that gets back to where
 * one starts vanishes. When no box can, one is parked elsewhere. The plan only guides; it proves nothing.
 */
import { BoxReach, opposite, stancesAt } from "./box-reach.ts";
import type { Budget } from "./budget.ts";
import { Distances, FAR } from "./distances.ts";
import { Frontier, rank } from "./frontier.ts";
import { blockedBy, flagged } from "./maze.ts";
import { NONE } from "./positions.ts";
import { PLAYER_REGION, Regions } from "./regions.ts";
import type { SearchDirection } from "./search-direction.ts";

/** The squares that hold boxes at each stage, from the first to the targets themselves. */
export type Plan = number[][];

/** How far along its plan a position is: the latest stage that it contains, or else its share of the first. */
export function progress(plan: Plan, blocked: Uint8Array): number {
  for (let stage = plan.length - 1; stage > 0; stage--) {
    const squares = plan[stage];
    let held = 0;
    while (held < squares.length && blocked[squares[held]] !== 0) held++;
    if (held === squares.length) return plan[0].length + stage;
  }
  let held = 0;
  for (const square of plan[0]) held += blocked[square];
  return held;
}

const MOST_WORK = 8_000_000;
const STAGE_BYTES = 200;

interface Stage {
  boxes: number[];
  /** The starting squares that no box has vanished on yet. */
  sources: number[];
  player: number;
  parkings: number;
  later: Stage | null;
}

export class Planner {
  private readonly reach: BoxReach;
  private readonly regions: Regions;
  private readonly fromOrigins: Uint16Array;
  /** Each stage waits twice: first to lose a box, and then, further back in the queue, to park one. */
  private readonly tasks: { stage: Stage; parks: boolean }[] = [];
  private readonly frontier: Frontier;
  private readonly seen = new Set<string>();
  private readonly limit: number;
  private bytes = 0;

  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly budget: Budget,
  ) {
    const motion = opposite(searchDirection.motion);
    this.reach = new BoxReach(searchDirection.maze, motion);
    this.regions = new Regions(searchDirection.maze);
    this.fromOrigins = new Distances(searchDirection.maze, motion).to(searchDirection.origins);
    this.frontier = new Frontier(budget);
    this.limit = budget.work + MOST_WORK;
  }

  /** If the work runs out, the plan starts from the emptiest stage that was found. */
  plan(): Plan {
    const { budget, frontier } = this;
    this.addEnds();
    let best = this.tasks[0].stage;
    for (let task = frontier.take(); task !== NONE && budget.work < this.limit; task = frontier.take()) {
      const { stage, parks } = this.tasks[task];
      if (stage.boxes.length < best.boxes.length) best = stage;
      if (stage.sources.length === 0 || stage.boxes.length === 0) break;
      this.expand(stage, parks);
      if (!parks) this.queue(stage, true, (stage.parkings + 2) * 4 + stage.boxes.length, 0);
    }
    budget.reserve(-this.bytes);
    const plan: Plan = [];
    for (let stage: Stage | null = best; stage; stage = stage.later) plan.push(stage.boxes);
    return plan;
  }

  private addEnds(): void {
    const { maze, motion, targets, origins, isTarget } = this.searchDirection;
    const blocked = blockedBy(maze, targets);
    const sources = origins.filter((origin) => !isTarget[origin]);
    for (const player of motion === "push" ? this.regions.findAll(blocked, targets) : [maze.player]) {
      this.add({ boxes: targets.slice(), sources, player, parkings: 0, later: null }, 0);
    }
  }

  private expand(stage: Stage, parks: boolean): void {
    const { reach, regions } = this;
    const { maze } = this.searchDirection;
    const blocked = blockedBy(maze, stage.boxes);
    regions.findPlayerRegion(blocked, stage.player);
    const approaches = stage.boxes.map((box) =>
      stancesAt(maze, box, (square) => regions.of[square] === PLAYER_REGION),
    );
    stage.boxes.forEach((box, index) => {
      if (approaches[index].length === 0) return;
      blocked[box] = 0;
      reach.analyseFloor(blocked, [box]);
      const stances = reach.explore(blocked, approaches[index]);
      blocked[box] = 1;
      this.budget.spend(maze.size * 3 + stances.length * 4);
      const without = { ...stage, boxes: stage.boxes.filter((other) => other !== box), later: stage };
      if (parks) this.park(without, stances);
      else this.vanish(without, stances);
    });
  }

  /** The box takes the furthest source, as the near ones are of use to more boxes. */
  private vanish(without: Stage, stances: Int32Array): void {
    const { maze } = this.searchDirection;
    const isSource = flagged(maze, without.sources);
    const arrivals = stances.filter((stance) => isSource[stance >> 2]);
    if (arrivals.length === 0) return;
    const furthest = arrivals[arrivals.length - 1];
    const sources = without.sources.filter((source) => source !== furthest >> 2);
    this.add({ ...without, sources, player: maze.next[furthest] }, this.reach.steps[arrivals[0]]);
  }

  private park(without: Stage, stances: Int32Array): void {
    for (const stance of stances) {
      if (this.budget.work >= this.limit) return;
      if (this.fromOrigins[stance >> 2] === FAR) continue;
      const boxes = [...without.boxes, stance >> 2];
      const player = this.searchDirection.maze.next[stance];
      this.add({ ...without, boxes, player, parkings: without.parkings + 1 }, this.reach.steps[stance]);
    }
  }

  private add(stage: Stage, steps: number): void {
    const { maze, isTarget } = this.searchDirection;
    const blocked = blockedBy(maze, stage.boxes);
    this.budget.spend(maze.size * 3 + stage.boxes.length * 8);
    const key = `${this.regions.findPlayerRegion(blocked, stage.player)} ${stage.boxes.sort((a, b) => a - b)}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.budget.reserve(STAGE_BYTES + key.length * 4);
    this.bytes += STAGE_BYTES + key.length * 4;
    this.regions.findRest(blocked, stage.boxes);
    const filled = stage.boxes.filter((box) => isTarget[box]).length;
    this.queue(stage, false, stage.parkings * 4 + this.regions.count * 2 + filled, steps);
  }

  private queue(stage: Stage, parks: boolean, penalty: number, steps: number): void {
    this.frontier.add(stage.boxes.length, rank(penalty, steps), this.tasks.push({ stage, parks }) - 1);
  }
}
