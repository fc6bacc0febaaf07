/** The moves from the pruner's position, each with the features of the position that it leads to. */
import { BoxReach } from "../box-reach.ts";
import type { Budget } from "../budget.ts";
import { earliestTurns } from "../guides/early-targets.ts";
import { Feature } from "../guides/features.ts";
import { Hotspots } from "../guides/hotspots.ts";
import type { Plan } from "../guides/plan.ts";
import { Stranded } from "../guides/stranded.ts";
import { WALL } from "../maze.ts";
import type { Pruner } from "../pruning/pruner.ts";
import { PLAYER_REGION } from "../regions.ts";
import { liveStep } from "../search-direction.ts";
import type { Strategy } from "./strategies.ts";

/** A move's record is its features, and then these. */
export enum Slot {
  /** The square that the box leaves, or `WALL` once the move is struck out. */
  From = Feature.Count,
  Stance,
  Steps,
  Count,
}

/** The table of hotspots grows with the square of this. */
const MOST_SQUARES_FOR_HOTSPOTS = 600;
const MOST_DISTANCE = 2 ** 22;

export class MoveList {
  /** The features of the position itself. */
  readonly own = new Int32Array(Feature.Count);
  /** The records of the moves, up to `end`. */
  records: Int32Array;
  end = 0;
  private readonly reach: BoxReach | null;
  private readonly hotspots: Hotspots | null;
  /** From `earliestTurns`. */
  private readonly turns: Int32Array;
  /** Null unless the plan says more than which squares to fill. */
  private readonly stranded: Stranded | null;

  constructor(
    private readonly pruner: Pruner,
    private readonly plan: Plan,
    { advisors }: Strategy,
    private readonly budget: Budget,
  ) {
    const { searchDirection } = pruner;
    const { maze, motion, dead } = searchDirection;
    this.records = budget.integers(Slot.Count * 64);
    this.reach = advisors.length === 0 ? null : new BoxReach(maze, motion, dead);
    this.hotspots =
      advisors.includes(Feature.Hotspots) && maze.size <= MOST_SQUARES_FOR_HOTSPOTS
        ? new Hotspots(searchDirection, budget)
        : null;
    this.stranded = plan.stages.length > 1 ? new Stranded(searchDirection, plan, budget) : null;
    this.turns = earliestTurns(searchDirection, plan, budget);
  }

  /** The pruner must just have found the position not lost. */
  fill(player: number): void {
    const { searchDirection, blocked, boxes, regions } = this.pruner;
    const { next } = searchDirection.maze;
    this.measure(player);
    const forced = this.forcedApproaches();
    this.end = 0;
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      let start = WALL;
      for (let approach = box * 4; approach < box * 4 + 4; approach++) {
        if (regions.of[next[approach]] !== PLAYER_REGION || (forced && !forced.includes(approach))) continue;
        const stance = liveStep(searchDirection, blocked, approach);
        if (stance === WALL) continue;
        start = approach;
        if (this.reach) break;
        this.addStep(box, stance);
      }
      if (this.reach && start !== WALL) this.addLongMoves(this.reach, index, start);
    }
  }

  private measure(player: number): void {
    const { own, plan, hotspots } = this;
    const { blocked, boxes, regions, estimate } = this.pruner;
    this.budget.spend(boxes.length * 8);
    plan.consider(blocked);
    const unpacked = (own[Feature.Unpacked] = plan.unpackedAfter(WALL, WALL, player));
    own[Feature.Regions] = regions.count;
    own[Feature.Unreached] = blocked.length - regions.ends[PLAYER_REGION];
    own[Feature.Distance] = Math.min(estimate.total, MOST_DISTANCE);
    if (this.stranded) own[Feature.Stranded] = this.stranded.count(unpacked, boxes);
    if (this.stranded) this.countLoose(own, 0);
    if (hotspots) own[Feature.Hotspots] = boxes.reduce((sum, box) => sum + hotspots.at(box, boxes), 0) >> 1;
  }

  /** The pushes into a PI-corral, unless they would move a packed box: that would upset the plan's order. */
  private forcedApproaches(): number[] | null {
    if (this.pruner.searchDirection.motion === "pull") return null;
    const approaches = this.pruner.corrals.piCorralApproaches();
    const unpacked = this.own[Feature.Unpacked];
    return this.stranded && approaches?.some((approach) => this.plan.holds(unpacked, approach >> 2))
      ? null
      : approaches;
  }

  /** Counting the regions after a step would cost more than the step, so they are guessed from the squares nearby. */
  private addStep(from: number, stance: number): void {
    const { blocked, regions } = this.pruner;
    const at = this.end;
    this.budget.spend(24);
    blocked[from] = 0;
    if (this.add(from, stance, 1))
      this.records[at + Feature.Regions] += regions.piecesNear(blocked, stance >> 2) - regions.around(from);
    blocked[from] = 1;
  }

  private addLongMoves(reach: BoxReach, index: number, start: number): void {
    const { own, hotspots, stranded } = this;
    const { blocked, boxes, regions, searchDirection } = this.pruner;
    const { isTarget } = searchDirection;
    const from = boxes[index];
    reach.exploreBox(blocked, start);
    this.budget.spend(reach.floor.area * 2 + reach.count * 3 + reach.arrivalCount * 24 + boxes.length * 4);
    const otherRegions = regions.count - regions.around(from);
    const otherHotspots = hotspots ? own[Feature.Hotspots] - hotspots.at(from, boxes) : 0;
    // Most of a box's moves strand the same boxes.
    let count = 0;
    let lastUnpacked = -1;
    let lastKind = -1;
    blocked[from] = 0;
    for (let arrival = 0; arrival < reach.arrivalCount; arrival++) {
      const stance = reach.arrivals[arrival];
      const to = stance >> 2;
      const at = this.end;
      if (!this.add(from, stance, reach.steps[stance])) continue;
      const { records } = this;
      records[at + Feature.Regions] = otherRegions + reach.floor.pieces[to];
      records[at + Feature.Unreached] = blocked.length - reach.floor.areaFrom(stance);
      if (hotspots)
        records[at + Feature.Hotspots] = otherHotspots + hotspots.at(to, boxes) - hotspots.between(to, from);
      if (!stranded) continue;
      const unpacked = records[at + Feature.Unpacked];
      const kind = stranded.kindOf(unpacked, to);
      if (unpacked !== lastUnpacked || kind !== lastKind) {
        boxes[index] = to;
        count = stranded.count(unpacked, boxes);
        boxes[index] = from;
        lastUnpacked = unpacked;
        lastKind = kind;
      }
      records[at + Feature.Stranded] = count;
      if (unpacked !== own[Feature.Unpacked]) {
        boxes[index] = to;
        this.countLoose(records, at);
        boxes[index] = from;
        continue;
      }
      const wasLoose = this.isLoose(unpacked, from);
      const isLoose = this.isLoose(unpacked, to);
      records[at + Feature.Loose] += isLoose - wasLoose;
      records[at + Feature.Early] += (isLoose & isTarget[to]) - (wasLoose & isTarget[from]);
    }
    blocked[from] = 1;
  }

  private isLoose(unpacked: number, square: number): number {
    return Number(this.turns[square] < unpacked && !this.plan.holds(unpacked, square));
  }

  private countLoose(features: Int32Array, at: number): void {
    const { boxes, searchDirection } = this.pruner;
    let loose = 0;
    let early = 0;
    for (const box of boxes) {
      if (this.isLoose(features[at + Feature.Unpacked], box) === 0) continue;
      loose++;
      early += searchDirection.isTarget[box];
    }
    features[at + Feature.Loose] = loose;
    features[at + Feature.Early] = early;
  }

  /** Adds a move with the features that cost nothing to find, unless it loses at once. The box is lifted. */
  private add(from: number, stance: number, steps: number): boolean {
    const { own, pruner, end } = this;
    const to = stance >> 2;
    const change = pruner.estimate.change(from, to);
    if (change === Infinity || pruner.freezesOffGoal(to)) return false;
    if (end === this.records.length) this.records = this.budget.doubled(this.records);
    const { records } = this;
    for (let feature = 0; feature < Feature.Count; feature++) records[end + feature] = own[feature];
    records[end + Feature.Unpacked] = this.plan.unpackedAfter(
      from,
      to,
      pruner.searchDirection.maze.next[stance],
    );
    records[end + Feature.Distance] += change;
    records[end + Slot.From] = from;
    records[end + Slot.Stance] = stance;
    records[end + Slot.Steps] = steps;
    this.end += Slot.Count;
    return true;
  }
}
