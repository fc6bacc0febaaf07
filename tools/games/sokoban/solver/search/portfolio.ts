/** Runs the strategies in turn, by counted work, until two meet or one has tried everything. */
import type { Budget } from "../budget.ts";
import { Census } from "../guides/census.ts";
import { Plan } from "../guides/plan.ts";
import { Planner } from "../guides/planner.ts";
import { blockedBy } from "../maze.ts";
import { Pruner } from "../pruning/pruner.ts";
import { Regions } from "../regions.ts";
import { type SearchDirection, searchDirectionOf } from "../search-direction.ts";
import type { Push } from "../walker.ts";
import { Search } from "./search.ts";
import { STRATEGIES, type Strategy } from "./strategies.ts";
import { Tree, UNPUSHED } from "./tree.ts";

/** A turn is long enough for the processor's caches to pay off. */
const WORK_IN_A_TURN = 100_000;
/** The searches start afresh when this share of the memory is used. The rest leaves room for an array to double. */
const FULLNESS_FOR_RESTART = 0.7;
/** After a restart, they use their memory again, and this share of what is still free. */
const GROWTH_AFTER_RESTART = 1 / 8;

interface Runner {
  strategy: Strategy;
  pruner: Pruner;
  bit: number;
  share: number;
  /** Made on its first turn, which an easy level never comes to. */
  search?: Search;
  /** Its work so far, divided by its share. */
  usage: number;
}

/** Null if there is no solution. */
export function findPushes(
  forward: SearchDirection,
  startsFilled: boolean,
  budget: Budget,
  strategies: Strategy[] = STRATEGIES,
): Push[] | null {
  const { maze, hasSpares } = forward;
  const tree = new Tree(maze, budget);
  const regions = new Regions(maze);
  const pruners = [new Pruner(forward, budget)];
  const player = regions.findPlayerRegion(blockedBy(maze, maze.boxes), maze.player);
  tree.addRoot(0, maze.boxes, player + (startsFilled ? UNPUSHED : 0));
  // With spare boxes nobody knows how the board will look in the end, and no pull leads to an unpushed start.
  if (!hasSpares && !startsFilled) {
    pruners.push(new Pruner(searchDirectionOf(maze, "pull"), budget));
    for (const end of regions.findAll(blockedBy(maze, maze.goals), maze.goals))
      tree.addRoot(1, maze.goals, end);
  }
  const runners = runnersFor(strategies, pruners);
  const dead = forward.dead.map((_, square) => Number(pruners.some((it) => it.searchDirection.dead[square])));
  const census = pruners[0].isPlannable ? new Census(maze, dead, tree.positions, budget) : null;
  let mostFullness = FULLNESS_FOR_RESTART;

  for (;;) {
    const runner = runners.reduce((idlest, other) => (other.usage < idlest.usage ? other : idlest));
    const { strategy, pruner, bit } = runner;
    const before = budget.work;
    runner.search ??= new Search(
      strategy,
      bit,
      pruner,
      planFor(strategy, pruner.searchDirection, budget),
      strategy.isGreedy ? null : census,
      tree,
      budget,
    );
    do {
      if (!runner.search.step()) return null;
    } while (!tree.meeting && budget.work < before + WORK_IN_A_TURN);
    runner.usage += (budget.work - before) / runner.share;
    if (tree.meeting) return tree.solutionThrough(tree.meeting);
    if (budget.fullness <= mostFullness) continue;
    // The census and the deadlock patterns stay, and lead the searches somewhere new.
    mostFullness = budget.fullness + (1 - budget.fullness) * GROWTH_AFTER_RESTART;
    tree.clear();
    for (const { search } of runners) search?.start();
  }
}

/** `pruners` has one for pushing, and then one for pulling if that is possible. */
function runnersFor(strategies: Strategy[], pruners: Pruner[]): Runner[] {
  const inRooms = shareInGoalRooms(pruners[0].searchDirection);
  return strategies.flatMap((strategy, index) => {
    const pruner = pruners[Number(strategy.motion === "pull")];
    if (!pruner || (!pruner.isPlannable && strategy.advisors.length > 0)) return [];
    const share = strategy.share.rooms * inRooms + strategy.share.scattered * (1 - inRooms);
    return { strategy, pruner, bit: 1 << index, share, usage: 0 };
  });
}

/** The share of the goals that start empty and lie beside another. */
function shareInGoalRooms({ maze, isTarget }: SearchDirection): number {
  const blocked = blockedBy(maze, maze.boxes);
  const hasNeighbour = (goal: number): boolean =>
    maze.next.subarray(goal * 4, goal * 4 + 4).some((square) => isTarget[square]);
  return (
    maze.goals.filter((goal) => !blocked[goal] && hasNeighbour(goal)).length / Math.max(1, maze.goals.length)
  );
}

function planFor({ isPlanned }: Strategy, searchDirection: SearchDirection, budget: Budget): Plan {
  const { targets, maze } = searchDirection;
  const stages = isPlanned
    ? new Planner(searchDirection, budget).stages()
    : [{ boxes: targets, player: maze.player }];
  return new Plan(maze, stages, budget);
}
