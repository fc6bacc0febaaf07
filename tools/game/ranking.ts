/** How the wins of one level compare. The page has this before the first move, so it imports no code. */
import type { Panel } from "../../vm/panel.ts";

/** What the machine shows at a win. */
export type Result = Pick<Panel, "score" | "counters">;

export interface Goal {
  /** Its name for `--goal`, and in stored progress. */
  id: string;
  name: string;
  /** Lower is better. Each number breaks ties in those before it. */
  costs(result: Result): number[];
}

const LOWEST_SCORE: Goal = { id: "score", name: "Best", costs: ({ score }) => [score] };

/** The first is the usual one. */
export function goalsOf({ goals = [LOWEST_SCORE] }: { goals?: Goal[] }): Goal[] {
  return goals;
}

/** Below 0 if `one` is the better, and 0 if they tie. */
export function compareResults(goal: Goal, one: Result, other: Result): number {
  const others = goal.costs(other);
  return goal.costs(one).reduce((order, cost, index) => order || cost - others[index], 0);
}

/** Whether `one` ties with `other` or betters it, by every goal. */
export function isAsGoodByAll(goals: Goal[], one: Result, other: Result): boolean {
  return goals.every((goal) => compareResults(goal, one, other) <= 0);
}

/** The best for each goal in turn, each named once. The earlier of two that tie is the better. */
export function bestsOf<Win extends Result>(goals: Goal[], wins: Win[]): Win[] {
  if (wins.length === 0) return [];
  const bestBy = (goal: Goal): Win =>
    wins.reduce((best, win) => (compareResults(goal, win, best) < 0 ? win : best));
  return [...new Set(goals.map(bestBy))];
}
