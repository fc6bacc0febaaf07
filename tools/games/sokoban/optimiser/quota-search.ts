/**
 * A* from the start, in which each group of the vicinity admits only its cheapest few positions. The solution's own
 * are always admitted, so the result is never worse. If none was turned away, the result is the best there is.
 */
import type { Goal } from "../ranking.ts";
import type { Budget } from "../solver/budget.ts";
import { FrozenBoxes } from "../solver/frozen-boxes.ts";
import { blockedBy, flagged, type Maze } from "../solver/maze.ts";
import { type Push, Walker } from "../solver/walker.ts";
import { LivePairs, MOST_SQUARES } from "./live-pairs.ts";
import { squareHeights, UNREACHABLE } from "./push-bound.ts";
import { PushQueue } from "./push-queue.ts";
import { PushTree, ROOT } from "./push-tree.ts";
import { lastBoxes, type Solution } from "./solution.ts";
import { type Grouping, Vicinity } from "./vicinity.ts";

/** The group of the solution's own pushes, which has no quota. */
const OWN = -1;
const MOST_ROOM = 2 ** 30;
const NO_PUSH = 0;

export class QuotaSearch {
  private readonly tree: PushTree;
  private readonly queue: PushQueue;
  private readonly walker: Walker;
  private readonly frozenBoxes: FrozenBoxes;
  private readonly blocked: Uint8Array;
  private readonly boxes: Uint16Array;
  private readonly isGoal: Uint8Array;
  /** A spare box may end anywhere, so nothing is known of the pushes left, and no square is dead. */
  private readonly hasSpares: boolean;
  private readonly dead: Uint8Array;
  private readonly heights: Int32Array;
  private livePairs?: LivePairs;
  /** The work after which that table is worth what it costs. */
  private readonly pairsAfter: number;
  private vicinity!: Vicinity;
  /** How many more positions each group admits. */
  private room: Int32Array;
  private quota = 0;
  private isExhaustive = true;
  /** The solution's own cost, which nothing in the queue need pass. */
  private mostMajor = 0;

  constructor(
    private readonly maze: Maze,
    solution: Solution,
    private readonly goal: Goal,
    private readonly budget: Budget,
  ) {
    this.tree = new PushTree(maze, budget);
    this.queue = new PushQueue(budget);
    this.walker = new Walker(maze);
    this.blocked = blockedBy(maze, []);
    this.boxes = new Uint16Array(maze.boxes.length);
    this.isGoal = flagged(maze, maze.goals);
    this.hasSpares = maze.boxes.length > maze.goals.length;
    const heights = squareHeights(maze, lastBoxes(maze, solution.pushes), budget);
    this.dead = Uint8Array.from(heights, (height) => Number(height === UNREACHABLE && !this.hasSpares));
    this.heights = heights.map((height) => (height === UNREACHABLE ? 0 : height));
    this.frozenBoxes = new FrozenBoxes(maze, this.dead);
    this.room = budget.integers(256);
    this.pairsAfter = this.hasSpares || maze.size > MOST_SQUARES ? Infinity : budget.work + maze.size ** 3;
  }

  /** `width` is how many positions the groups of one height admit between them. */
  run(solution: Solution, grouping: Grouping, width: number): { pushes: Push[]; isBest: boolean } {
    const { maze, tree, queue, blocked, boxes, budget, isGoal } = this;
    this.begin(solution, grouping, width);
    const { room } = this;
    const { onward } = this.vicinity;
    const ownNodes = tree.count;
    while (queue.take()) {
      const { parent, push, group } = queue;
      if (group !== OWN && room[group] === 0) {
        this.isExhaustive = false;
        continue;
      }
      budget.spend(8 + (maze.size >> 5));
      const node = tree.child(parent, push);
      if (!tree.visit(node, parent, push)) continue;
      tree.readBoxes(node, boxes);
      let filled = 0;
      for (let index = 0; index < boxes.length; index++) {
        blocked[boxes[index]] = 1;
        filled += isGoal[boxes[index]];
      }
      if (filled === maze.goals.length) return { pushes: tree.pushesTo(node), isBest: this.isExhaustive };
      if (this.hasSpares || !this.frozenBoxes.freezesOffGoal(blocked, maze.next[push], isGoal)) {
        if (group !== OWN) room[group]--;
        if (node < ownNodes) this.expand(node, push >> 2, tree.anchor(node), onward[node]);
        else this.expand(node, push >> 2, tree.anchor(parent), NO_PUSH);
      }
      for (let index = 0; index < boxes.length; index++) blocked[boxes[index]] = 0;
    }
    throw new Error("The optimiser lost the solution that it was given");
  }

  /** Of the positions that the last run admitted, the share that was in full groups. Only it grows with the width. */
  crowdedShare(): number {
    let all = 1;
    let crowded = 1;
    for (const room of this.room.subarray(0, this.vicinity.groups)) {
      all += this.quota - room;
      if (room === 0) crowded += this.quota;
    }
    return crowded / all;
  }

  private begin(solution: Solution, grouping: Grouping, width: number): void {
    const { maze, tree, heights, budget } = this;
    if (budget.work >= this.pairsAfter) this.livePairs ??= new LivePairs(maze, budget);
    this.vicinity = new Vicinity(maze, tree, heights, solution.pushes, grouping, budget);
    while (this.room.length < this.vicinity.groups) this.room = budget.doubled(this.room);
    this.quota = Math.min(MOST_ROOM, Math.ceil(width / (grouping.displaced + 1) / grouping.zones));
    this.room.fill(this.quota);
    this.isExhaustive = true;
    const fall = solution.pushes.reduce((sum, push) => sum + this.fall(push), 0);
    this.mostMajor = (this.goal === "moves" ? solution.moves.length : solution.pushes.length) - fall;
    this.queue.clear();
    this.boxes.set(maze.boxes);
    this.blocked.set(blockedBy(maze, maze.boxes));
    this.expand(ROOT, maze.player, 0, solution.pushes[0]);
    for (const box of maze.boxes) this.blocked[box] = 0;
  }

  /** By how much a push lowers the bound. Costs in the queue are less the fall so far. */
  private fall(push: Push): number {
    return this.hasSpares ? 0 : this.heights[push >> 2] - this.heights[this.maze.next[push]];
  }

  private expand(node: number, player: number, near: number, ownPush: Push): void {
    const { queue, walker, blocked, boxes, dead, vicinity, room, livePairs } = this;
    const { next, size } = this.maze;
    const byMoves = this.goal === "moves";
    this.budget.positions++;
    this.budget.spend(size + boxes.length * 4);
    walker.flood(blocked, player);
    this.tree.setAnchor(node, vicinity.locate(boxes, blocked, near));
    for (let index = 0; index < boxes.length; index++) {
      const from = boxes[index];
      for (let push = from * 4; push < from * 4 + 4; push++) {
        const to = next[push];
        const behind = next[push ^ 2];
        if ((blocked[to] | dead[to]) !== 0 || !walker.reached(behind)) continue;
        const pushes = 1 - this.fall(push);
        const moves = pushes + walker.steps[behind];
        const major = queue.major + (byMoves ? moves : pushes);
        if (major > this.mostMajor || livePairs?.allow(boxes, to, from) === false) continue;
        const group = push === ownPush ? OWN : vicinity.groupAfter(from, to);
        if (group !== OWN && room[group] === 0) this.isExhaustive = false;
        else queue.add(major, queue.minor + (byMoves ? pushes : moves), node, push, group);
      }
    }
  }
}
