/**
 * A search by one strategy, after Shoham and Schaeffer's FESS: positions fall into cells by their features,
 * the cells take turns, and each makes the best of the moves that wait in it.
 */
import type { Budget } from "../budget.ts";
import { Advisors } from "../guides/advisors.ts";
import type { Census } from "../guides/census.ts";
import { Feature } from "../guides/features.ts";
import type { Plan } from "../guides/plan.ts";
import { WALL } from "../maze.ts";
import { NONE } from "../positions.ts";
import type { Pruner } from "../pruning/pruner.ts";
import { MoveList, Slot } from "./move-list.ts";
import { MoveQueue } from "./move-queue.ts";
import type { Ordering, Strategy } from "./strategies.ts";
import { Field, CHECKED, LOST, type Tree, UNPUSHED } from "./tree.ts";

/** Keeping every long move takes memory by the boxes times this. */
const MOST_SQUARES_FOR_ALL_MOVES = 1000;
const CORRAL_SHARE = 0.25;
const FIRST_CORRAL_WORK = 200_000;

interface Queue {
  cell: Feature[];
  /** Pairs of a feature and its weight. */
  weights: Int32Array;
  keepsAllMoves: boolean;
  moves: MoveQueue;
}

export class Search {
  private readonly pulled: number;
  private readonly moves: MoveList;
  private readonly advisors: Advisors;
  private readonly queues: Queue[];
  /** The position that is being expanded. */
  private position = NONE;
  private work = 0;
  private corralWork = 0;

  /** `bit` marks the positions that this search has expanded. */
  constructor(
    strategy: Strategy,
    private readonly bit: number,
    private readonly pruner: Pruner,
    plan: Plan,
    private readonly census: Census | null,
    private readonly tree: Tree,
    private readonly budget: Budget,
  ) {
    const { orderings, motion } = strategy;
    this.pulled = Number(motion === "pull");
    this.moves = new MoveList(pruner, plan, strategy, budget);
    this.queues = orderings.map((ordering) => this.queueFor(ordering));
    this.advisors = new Advisors(
      strategy.advisors,
      this.moves,
      (record) => this.priority(this.queues[0], record),
      (from, stance) => this.loses(from, stance),
      budget,
    );
    this.start();
  }

  private queueFor({ cell, weights, keepsAllMoves }: Ordering): Queue {
    return {
      cell,
      weights: Int32Array.from(Object.entries(weights).flat(), Number),
      keepsAllMoves: keepsAllMoves === true && this.pruner.blocked.length <= MOST_SQUARES_FOR_ALL_MOVES,
      moves: new MoveQueue(this.census, this.pulled, this.budget),
    };
  }

  /** Drops all waiting moves, and starts from the roots of the tree. */
  start(): void {
    for (const { moves } of this.queues) {
      moves.clear();
      for (const root of this.tree.roots[this.pulled]) {
        moves.open(0, root, 0);
        moves.add(0, WALL, WALL, 0);
        moves.close();
      }
    }
  }

  /** Makes one move. False if none is left, which proves that there is no solution. */
  step(): boolean {
    const { budget, queues } = this;
    const { positions } = this.tree;
    const { blocked, boxes, searchDirection } = this.pruner;
    const before = budget.work;
    let queue = queues[0].moves;
    for (const { moves } of queues) if (moves.work < queue.work) queue = moves;
    if (!queue.take()) return false;
    const { parent, from, stance, detours } = queue;
    positions.select(parent);
    positions.toggleBox(from);
    positions.toggleBox(stance >> 2);
    for (const box of positions.listBoxes(boxes)) blocked[box] = 1;
    const player = from === WALL ? positions.player(parent) % UNPUSHED : searchDirection.maze.next[stance];
    this.position = this.find(parent, from, stance, player);
    if (this.position !== NONE && this.close(this.position, this.bit, stance >> 2, player)) {
      queue.nextCell();
      this.expand(player, stance >> 2, detours);
    }
    for (const box of boxes) blocked[box] = 0;
    queue.work += budget.work - before;
    this.work += budget.work - before;
    return true;
  }

  /** The pruner's position in the tree, or `NONE` if it matches a deadlock or meets the other direction. */
  private find(parent: number, from: number, stance: number, player: number): number {
    const { blocked, boxes, regions, patterns } = this.pruner;
    this.budget.spend(blocked.length + boxes.length * 4 + 40);
    if (patterns.matches(blocked, player)) return NONE;
    const square = regions.findPlayerRegion(blocked, player);
    return from === WALL ? parent : this.tree.reach(parent, from, stance, square, boxes);
  }

  /** Marks the pruner's position with a bit. False if it has that bit already, or is lost. */
  private close(position: number, bit: number, moved: number, player: number): boolean {
    const { pruner } = this;
    const { positions } = this.tree;
    const closed = positions.get(position, Field.Closed);
    if ((closed & bit) !== 0) return false;
    pruner.regions.findRest(pruner.blocked, pruner.boxes);
    const isLost = (closed === 0 && this.isCorralLost(moved, player)) || pruner.isUnmatchable();
    positions.set(position, Field.Closed, isLost ? LOST : closed | bit | CHECKED);
    return !isLost;
  }

  /** Corral searches are skipped while they have had more than their share of the work. */
  private isCorralLost(moved: number, player: number): boolean {
    if (this.corralWork > this.work * CORRAL_SHARE + FIRST_CORRAL_WORK) return false;
    const before = this.budget.work;
    const isLost = this.pruner.isCorralLost(moved, player);
    this.corralWork += this.budget.work - before;
    return isLost;
  }

  private expand(player: number, moved: number, detours: number): void {
    const { moves, queues, position } = this;
    moves.fill(player);
    this.census?.count(position, this.pruner.boxes, this.pulled);
    this.lookForMeeting();
    this.advisors.advise(detours, moved);
    const { records, own, end } = moves;
    for (const queue of queues) {
      let cell = 0;
      for (const feature of queue.cell) cell = (Math.imul(cell, 251) + own[feature]) & 0x3fffffff;
      this.budget.spend(end >> 1);
      queue.moves.open(cell, position, detours);
      for (let at = 0; at < end; at += Slot.Count) {
        const from = records[at + Slot.From];
        const detour = records[at + Feature.Detours] - detours;
        if (from === WALL || (!queue.keepsAllMoves && detour > 0 && records[at + Slot.Steps] > 1)) continue;
        queue.moves.add(this.priority(queue, at), from, records[at + Slot.Stance], detour);
      }
      queue.moves.close();
    }
  }

  private priority({ weights }: Queue, at: number): number {
    const { records } = this.moves;
    let sum = 0;
    for (let index = 0; index < weights.length; index += 2)
      sum += records[at + weights[index]] * weights[index + 1];
    return sum;
  }

  /** Most moves wait for ever, so those that may win or meet the other direction are tried at once. */
  private lookForMeeting(): void {
    const { tree } = this;
    const { records, end } = this.moves;
    const { boxes, searchDirection } = this.pruner;
    const { isTarget, targets } = searchDirection;
    const hash = tree.hashOf(boxes);
    let empty = targets.length;
    for (const box of boxes) empty -= isTarget[box];
    for (let at = 0; at < end; at += Slot.Count) {
      const from = records[at + Slot.From];
      const stance = records[at + Slot.Stance];
      if (!this.pulled && empty + isTarget[from] === isTarget[stance >> 2]) {
        tree.meeting ??= { parent: this.position, from, stance, met: NONE };
      } else if (tree.mayHave(1 - this.pulled, hash, from, stance >> 2)) this.loses(from, stance);
    }
  }

  /** Looks at the position after a move without expanding it. True if it is lost. */
  private loses(from: number, stance: number): boolean {
    const player = this.pruner.searchDirection.maze.next[stance];
    this.moveBox(from, stance >> 2);
    const child = this.find(this.position, from, stance, player);
    if (child !== NONE) this.close(child, CHECKED, stance >> 2, player);
    this.moveBox(stance >> 2, from);
    return child === NONE || this.tree.positions.get(child, Field.Closed) === LOST;
  }

  private moveBox(from: number, to: number): void {
    const { blocked, boxes } = this.pruner;
    boxes[boxes.indexOf(from)] = to;
    blocked[from] = 0;
    blocked[to] = 1;
    this.tree.positions.toggleBox(from);
    this.tree.positions.toggleBox(to);
  }
}
