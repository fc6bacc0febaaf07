/** Sokoban, as far as the page must know it before the first move. */
import type { GameInfo } from "../../core/game.ts";

export const SOKOBAN: GameInfo = {
  id: "sokoban",
  name: "Sokoban",
  rulesets: [{ id: "sokoban", name: "Sokoban", code: 0 }],
};
