/** Shortens a Sokoban solution by searching near it, again and again, and wider each time. */
import { compareBy, type Goal } from "../ranking.ts";
import { Budget, type Limits, withinBudget } from "../solver/budget.ts";
import { type Board, type Maze, mazeOf } from "../solver/maze.ts";
import type { Push } from "../solver/walker.ts";
import { QuotaSearch } from "./quota-search.ts";
import { type Solution, solutionOf, winningPushes } from "./solution.ts";
import type { Grouping } from "./vicinity.ts";

export interface OptimiseOptions extends Limits {
  goal: Goal;
  /** Called with each solution that is shorter than all before it, so the caller may stop at any time. */
  onImprovement?: (moves: string) => void;
}

export interface OptimiseResult {
  /** LURD. */
  moves: string;
  /** The search was exhaustive: no solution is better in the goal, or as good and better in the other count. */
  proven: boolean;
}

/** The rounds take these in turn, since what one grouping crowds out another lets through. */
const GROUPINGS: Grouping[] = [
  { displaced: 3, zones: 1, stageWaste: Infinity },
  { displaced: 3, zones: 1, stageWaste: 12 },
  { displaced: 3, zones: 8, stageWaste: Infinity },
  { displaced: 6, zones: 2, stageWaste: 40 },
];
const FIRST_WIDTH = 16;

/**
 * How much more work the next round is to be, by the number of rounds since the last gain. A better solution has
 * new surroundings to look at. Once every grouping has failed, what is left to hope for is the proof.
 */
function growthAfter(idleRounds: number): number {
  return idleRounds === 0 ? 0.1 : idleRounds < GROUPINGS.length ? 0.7 : 3;
}

/** The work for the solver's own pass: some tens of milliseconds. */
const QUICK_EFFORT = 1_500_000;

/** Throws if `moves` do not win. */
export function optimise(board: Board, moves: string, options: OptimiseOptions): OptimiseResult {
  const budget = new Budget(options);
  const maze = mazeOf(board);
  const given = solutionOf(maze, winningPushes(maze, moves));
  if (given.moves.length < moves.length) options.onImprovement?.(given.moves);
  return improve(maze, given, budget, Infinity, options);
}

/** A pass that ends by counted work, so that it gives the same LURD on every run that has enough time. */
export function shortenQuickly(maze: Maze, pushes: Push[], budget: Budget): string {
  return improve(maze, solutionOf(maze, pushes), budget, budget.work + QUICK_EFFORT, { goal: "moves" }).moves;
}

/** No round begins once the budget's work has reached `lastWork`. */
function improve(
  maze: Maze,
  given: Solution,
  budget: Budget,
  lastWork: number,
  { goal, onImprovement }: Pick<OptimiseOptions, "goal" | "onImprovement">,
): OptimiseResult {
  let best = given;
  let proven = false;
  let idleRounds = 0;
  withinBudget(() => {
    const search = new QuotaSearch(maze, given, goal, budget);
    // A long solution on a large board begins narrower, so that its first round is soon over.
    let width = Math.min(FIRST_WIDTH, QUICK_EFFORT / given.pushes.length / maze.size);
    for (let round = 0; !proven && budget.work < lastWork; round++) {
      const { pushes, isBest } = search.run(best, GROUPINGS[round % GROUPINGS.length], width);
      const found = solutionOf(maze, pushes);
      const isGain = compareBy(goal)(found.moves, best.moves) < 0;
      // An equal solution is taken too, for its other surroundings.
      best = found;
      proven = isBest;
      idleRounds = isGain ? 0 : idleRounds + 1;
      width = Math.max(1, width) * (1 + growthAfter(idleRounds) / search.crowdedShare());
      if (isGain) onImprovement?.(best.moves);
    }
  });
  return { moves: best.moves, proven };
}
