/**
 * Finds a packing order by emptying the targets in an easier game: a box that gets back to where one starts,
 * a source, vanishes. When no box can, one is parked elsewhere. The cheapest way found is the plan.
 */
import { BoxReach } from "../box-reach.ts";
import type { Budget } from "../budget.ts";
import { Distances, FAR } from "../distances.ts";
import { blockedBy, flagged, WALL } from "../maze.ts";
import { NONE, Positions } from "../positions.ts";
import { Regions } from "../regions.ts";
import type { SearchDirection } from "../search-direction.ts";
import { Frontier, rank } from "../search/frontier.ts";
import type { Stage } from "./plan.ts";

// What a plan tries to avoid.
const PARKING_COST = 10;
/** A target that few of the boxes could get to. This is the cost if none could. */
const NARROW_COST = 20;
/** A target whose sources are all used, so that a box has to be ferried over to them first. */
const FERRY_COST = 30;
/** A target that this share of the sources can supply is not narrow at all. */
const AMPLE_SHARE = 0.6;
const MOST_WORK = 5_000_000;
/** Added to a source, in place of a move's stance: the box vanishes there. */
const VANISH = 1 << 20;

enum Field {
  Parent,
  /** The source that was used on the way from the parent, or `WALL`. */
  Source,
  Cost,
  Count,
}

export class Planner {
  private readonly reach: BoxReach;
  private readonly regions: Regions;
  private readonly positions: Positions;
  private readonly frontier: Frontier;
  /** Four numbers for each move that has been queued: its position, its box, its stance and the cost after it. */
  private moves: Int32Array;
  private movesEnd = 0;
  private readonly blocked: Uint8Array;
  private readonly boxes: number[] = [];
  private readonly sources: number[];
  private readonly isOrigin: Uint8Array;
  private readonly isUsed: Uint8Array;
  /** `left` counts the boxes that are not on a target where one starts. */
  private best = { position: NONE, left: Infinity, cost: Infinity };

  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly budget: Budget,
  ) {
    const { maze, origins, isTarget } = searchDirection;
    const dead = Uint8Array.from(new Distances(maze, "pull").to(origins), (steps) => Number(steps === FAR));
    this.reach = new BoxReach(maze, "pull", dead);
    this.regions = new Regions(maze);
    this.positions = new Positions(maze, Field.Count, budget);
    this.frontier = new Frontier(budget);
    this.moves = budget.integers(256);
    this.blocked = blockedBy(maze, []);
    this.sources = origins.filter((origin) => !isTarget[origin]);
    this.isOrigin = flagged(maze, origins);
    this.isUsed = flagged(maze, []);
  }

  /** If the work runs out, the plan starts from the emptiest stage that was found. */
  stages(): Stage[] {
    const { budget, frontier, positions, boxes } = this;
    const { maze, targets } = this.searchDirection;
    const limit = budget.work + MOST_WORK;
    for (const player of this.regions.findAll(blockedBy(maze, targets), targets)) {
      positions.setBoxes(targets);
      if (budget.work < limit) this.visit(player, NONE, WALL, 0);
    }
    for (let move = frontier.first(); budget.work < limit && move !== NONE; move = frontier.first()) {
      const [parent, from, stance, weight] = this.moves.subarray(move, move + 4);
      frontier.requeue(Infinity);
      frontier.nextCell();
      budget.spend(8);
      if (this.best.left === 0 && weight >= this.best.cost) continue;
      positions.select(parent);
      positions.toggleBox(from);
      if (stance >= VANISH) this.visit(from, parent, stance - VANISH, weight);
      else {
        positions.toggleBox(stance >> 2);
        this.visit(maze.next[stance], parent, WALL, weight);
      }
    }
    const stages: Stage[] = [];
    for (let at = this.best.position; at !== NONE; at = positions.get(at, Field.Parent)) {
      stages.push({ boxes: positions.load(at, boxes).slice(), player: positions.player(at) });
    }
    positions.recycle();
    frontier.clear();
    budget.recycle(this.moves);
    return stages;
  }

  /** Expands the current position of `positions`, unless it has been reached as cheaply before. */
  private visit(player: number, parent: number, source: number, cost: number): void {
    const { positions, blocked, boxes } = this;
    for (const box of positions.listBoxes(boxes)) blocked[box] = 1;
    this.budget.spend(blocked.length * 2);
    const square = this.regions.findPlayerRegion(blocked, player);
    const known = positions.find(square);
    if (known === NONE || cost < positions.get(known, Field.Cost)) {
      const position = known === NONE ? positions.add(square) : known;
      positions.set(position, Field.Parent, parent);
      positions.set(position, Field.Source, source);
      positions.set(position, Field.Cost, cost);
      this.expand(position, cost);
    }
    for (const box of boxes) blocked[box] = 0;
  }

  private expand(position: number, cost: number): void {
    const { reach, regions, blocked, boxes, positions, isUsed, best } = this;
    const { isTarget } = this.searchDirection;
    const left = boxes.reduce((count, box) => count + 1 - (isTarget[box] & this.isOrigin[box]), 0);
    if (left < best.left || (left === best.left && cost < best.cost)) this.best = { position, left, cost };
    if (left === 0) return;
    isUsed.fill(0);
    for (let at = position; at !== NONE; at = positions.get(at, Field.Parent)) {
      isUsed[positions.get(at, Field.Source)] = 1;
    }
    regions.findRest(blocked, boxes);
    const filled = boxes.reduce((sum, box) => sum + isTarget[box], 0);
    for (const box of boxes) {
      const start = regions.stanceAt(box);
      if (start === WALL) continue;
      reach.exploreBox(blocked, start);
      this.budget.spend(reach.floor.area * 3 + reach.count * 6 + this.sources.length);
      const others = filled - isTarget[box];
      if (this.addVanishing(position, cost, box, others) >= PARKING_COST) {
        this.addParkings(position, cost + PARKING_COST, box, others);
      }
    }
  }

  /** The box takes the furthest source, as the near ones are of use to more boxes. Returns what that costs. */
  private addVanishing(position: number, before: number, box: number, filled: number): number {
    const { reach, regions, boxes, sources } = this;
    let missed = 0;
    let nearest = Infinity;
    let furthest = WALL;
    let mostSteps = -1;
    for (const source of sources) {
      const steps = reach.stepsTo(source);
      if (steps === Infinity) missed++;
      else if (this.isUsed[source] === 0 && steps > mostSteps) [furthest, mostSteps] = [source, steps];
      nearest = Math.min(nearest, steps);
    }
    if (missed === sources.length) return Infinity;
    const narrowness = Math.max(0, AMPLE_SHARE - 1 + missed / sources.length);
    const cost = Math.round(NARROW_COST * narrowness) + (furthest === WALL ? FERRY_COST : 0);
    const priority = rank((before + cost) * 8 + regions.count - regions.around(box), missed * 256 + nearest);
    this.queue(rank(boxes.length - 1, filled), priority, position, box, VANISH + furthest, before + cost);
    return cost;
  }

  private queue(
    cell: number,
    priority: number,
    parent: number,
    from: number,
    stance: number,
    cost: number,
  ): void {
    if (this.movesEnd === this.moves.length) this.moves = this.budget.doubled(this.moves);
    this.frontier.add(cell, priority, this.movesEnd);
    this.moves[this.movesEnd++] = parent;
    this.moves[this.movesEnd++] = from;
    this.moves[this.movesEnd++] = stance;
    this.moves[this.movesEnd++] = cost;
  }

  /** A good parking place cuts no floor off, and is far from the targets. */
  private addParkings(position: number, cost: number, box: number, filled: number): void {
    const { reach, regions, boxes } = this;
    const { isTarget, nearest } = this.searchDirection;
    for (let index = 0; index < reach.arrivalCount; index++) {
      const stance = reach.arrivals[index];
      const to = stance >> 2;
      const pieces = regions.count - regions.around(box) + reach.floor.pieces[to];
      const priority = rank((cost + pieces * 12) * 8, FAR - nearest[to]);
      this.queue(rank(boxes.length, filled + isTarget[to]), priority, position, box, stance, cost);
    }
  }
}
