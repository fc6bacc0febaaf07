/** What the page and the solver's worker say to each other. */
import type { SokobanLevel } from "../../../../tools/games/sokoban/level.ts";
import type { Goal } from "../../../../tools/games/sokoban/ranking.ts";
import type { Rom } from "../../../../vm/types.ts";

export interface Question {
  level: SokobanLevel;
  rom: Rom;
  seconds: number;
  /** Given for a hint. */
  game?: { played: string; known: string[] };
  /** Given for the optimiser. With neither, the level is solved from its start. */
  shorten?: { moves: string; goal: Goal };
}

export type Reply = { positions: number } | { shorter: string } | { answer: unknown } | { error: string };
