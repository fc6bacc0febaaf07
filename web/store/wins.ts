/** What a win is, and which of two is better. */
import type { Attempt } from "../../tools/replay/session.ts";
import type { Panel } from "../../vm/panel.ts";

export interface Win extends Attempt {
  /** A lower score is better. */
  score: number;
  counters: Panel["counters"];
}

/** An unassisted win beats any assisted one, and the player's own beats any that is borrowed. */
export function isBetter(win: Win, best: Win | undefined): boolean {
  const help = ({ assisted, borrowed }: Win): number => (borrowed ? 2 : Number(assisted));
  return !best || (help(win) - help(best) || win.score - best.score) < 0;
}
