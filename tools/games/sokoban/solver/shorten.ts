/**
 * Makes a solution shorter: gathers the positions near it, and takes the best way through them.
 * A step costs 1 and a push 2. If a level's positions all fit in the effort, the result is the best there is.
 */
import { type Budget, withinBudget } from "./budget.ts";
import { FrozenBoxes } from "./frozen-boxes.ts";
import { Frontier } from "./frontier.ts";
import { blockedBy, WALL } from "./maze.ts";
import { NONE, Positions } from "./positions.ts";
import { liveStep, type SearchDirection } from "./search-direction.ts";
import { type Push, Walker } from "./walker.ts";

const PUSH_COST = 2;
const MOST_ROUNDS = 8;

enum Field {
  /** 0 until the position is reached. */
  Cost,
  Parent,
  Push,
  Count,
}

/** `effort` is the work for gathering in each round. When the budget ends, the best so far is the result. */
export function shorten(
  searchDirection: SearchDirection,
  solution: Push[],
  effort: number,
  budget: Budget,
): Push[] {
  let best = solution;
  withinBudget(() => {
    for (let round = 0, cost = Infinity; round < MOST_ROUNDS; round++) {
      const way = new Vicinity(searchDirection, budget).improve(best, effort);
      best = way.pushes;
      if (way.isBest || way.cost >= cost) break;
      cost = way.cost;
    }
  });
  return best;
}

/** Here the player's very square is part of a position, since walks count. */
class Vicinity {
  private readonly positions: Positions;
  private readonly walker: Walker;
  private readonly frozenBoxes: FrozenBoxes;
  private readonly blocked: Uint8Array;

  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly budget: Budget,
  ) {
    this.positions = new Positions(searchDirection.maze, Field.Count, budget);
    this.walker = new Walker(searchDirection.maze);
    this.frozenBoxes = new FrozenBoxes(searchDirection.maze, searchDirection.dead);
    this.blocked = blockedBy(searchDirection.maze, []);
  }

  improve(solution: Push[], effort: number): { pushes: Push[]; cost: number; isBest: boolean } {
    const { positions, budget } = this;
    this.addLine(solution);
    const onLine = positions.count;
    const limit = budget.work + effort;
    let gathered = 0;
    while (gathered < positions.count && budget.work < limit) {
      this.forEachPush(gathered++, (push) => positions.find(push >> 2) === NONE && positions.add(push >> 2));
    }
    const way = this.cheapestWay(Math.max(onLine, gathered));
    positions.release();
    return { ...way, isBest: gathered === positions.count };
  }

  /** The start is position 0. */
  private addLine(solution: Push[]): void {
    const { positions } = this;
    const { maze } = this.searchDirection;
    positions.setBoxes(maze.boxes);
    positions.add(maze.player);
    for (const push of solution) {
      this.budget.spend(maze.size >> 4);
      positions.toggleBox(push >> 2);
      positions.toggleBox(maze.next[push]);
      if (positions.find(push >> 2) === NONE) positions.add(push >> 2);
    }
  }

  /** Dijkstra's search, through the positions numbered below `count`. */
  private cheapestWay(count: number): { pushes: Push[]; cost: number } {
    const { positions, walker } = this;
    const queue = new Frontier(this.budget);
    const expanded = new Uint8Array(count);
    let best = { cost: Infinity, parent: NONE, push: 0 };
    for (let parent = 0; parent !== NONE; parent = queue.take()) {
      const before = positions.get(parent, Field.Cost);
      if (before >= best.cost) break;
      if (expanded[parent] !== 0) continue;
      expanded[parent] = 1;
      this.forEachPush(parent, (push, wins) => {
        const cost = before + walker.steps[this.searchDirection.maze.next[push ^ 2]] + PUSH_COST;
        if (wins && cost < best.cost) best = { cost, parent, push };
        const child = positions.find(push >> 2);
        if (child <= 0 || child >= count || cost >= (positions.get(child, Field.Cost) || Infinity)) return;
        positions.set(child, Field.Cost, cost);
        positions.set(child, Field.Parent, parent);
        positions.set(child, Field.Push, push);
        queue.add(0, cost, child);
      });
    }
    const pushes = [best.push];
    for (let at = best.parent; at > 0; at = positions.get(at, Field.Parent)) {
      pushes.push(positions.get(at, Field.Push));
    }
    return { pushes: pushes.reverse(), cost: best.cost };
  }

  /** During each visit, the boxes of `positions` are those after the push. */
  private forEachPush(position: number, visit: (push: Push, wins: boolean) => unknown): void {
    const { searchDirection, blocked, positions, walker } = this;
    const { maze, isTarget, hasSpares } = searchDirection;
    const boxes = positions.load(position);
    const empty = boxes.reduce((count, box) => count - isTarget[box], maze.goals.length);
    for (const box of boxes) blocked[box] = 1;
    walker.flood(blocked, positions.player(position));
    this.budget.spend(maze.size);
    for (const box of boxes) {
      for (let approach = box * 4; approach < box * 4 + 4; approach++) {
        const to = walker.reached(maze.next[approach])
          ? liveStep(searchDirection, blocked, approach) >> 2
          : WALL;
        if (to === WALL) continue;
        this.budget.spend(16 + (maze.size >> 4));
        this.toggle(box, to);
        if (hasSpares || !this.frozenBoxes.freezesOffGoal(blocked, to, isTarget)) {
          visit(approach ^ 2, empty + isTarget[box] - isTarget[to] === 0);
        }
        this.toggle(box, to);
      }
    }
    for (const box of boxes) blocked[box] = 0;
  }

  private toggle(from: number, to: number): void {
    this.blocked[from] ^= 1;
    this.blocked[to] ^= 1;
    this.positions.toggleBox(from);
    this.positions.toggleBox(to);
  }
}
