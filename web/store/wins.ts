/** What a win is, and which of two is better. */
import { compareResults, type Goal, goalsOf } from "../../tools/game/ranking.ts";
import { type Attempt, helpIn } from "../../tools/replay/session.ts";
import type { Panel } from "../../vm/panel.ts";
import { pageGameFor } from "../games/index.ts";

export interface Win extends Attempt {
  /** A lower score is better. */
  score: number;
  counters: Panel["counters"];
  /** It came from a file of the player's own solutions. */
  imported?: boolean;
}

/** A level has a best for each of these. */
export function goalsUnder(rules: string): Goal[] {
  return goalsOf(pageGameFor(rules));
}

/** An unassisted win beats any assisted one, and the player's own beats any that is borrowed. */
export function isBetter(win: Win, best: Win | undefined, goal: Goal): boolean {
  return !best || (helpIn(win) - helpIn(best) || compareResults(goal, win, best)) < 0;
}

/** `bests` has a win for each goal, or none. One win that is the best for all goals is given once, with no goal. */
export function distinctBests(bests: Win[], rules: string): { win: Win; goal?: Goal }[] {
  const goals = goalsUnder(rules);
  if (goals.some((goal, index) => bests[index] && isBetter(bests[index], bests[0], goal)))
    return bests.map((win, index) => ({ win, goal: goals[index] }));
  return bests.slice(0, 1).map((win) => ({ win }));
}
