/** What a win is, and which of two is better. */
import type { Attempt } from "../../tools/replay/session.ts";
import type { Panel } from "../../vm/panel.ts";

export interface Win extends Attempt {
  /** A lower score is better. */
  score: number;
  counters: Panel["counters"];
}

/** An unassisted win beats any assisted one. */
export function isBetter(win: Win, best: Win | undefined): boolean {
  return !best || (win.assisted === best.assisted ? win.score < best.score : best.assisted);
}
