/** What the page and the solver's worker say to each other. */
import type { SokobanLevel } from "../../../../tools/games/sokoban/level.ts";
import type { Rom } from "../../../../vm/types.ts";

export interface Question {
  level: SokobanLevel;
  rom: Rom;
  seconds: number;
  /** Given for a hint. Without it the level is solved from its start. */
  game?: { played: string; known: string[] };
}

export type Reply = { positions: number } | { answer: unknown } | { error: string };
