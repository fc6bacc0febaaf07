/** Any game of one's own. Its rules are in its cartridge, so it has no ruleset here. */
import type { GameInfo } from "../../game/game.ts";

export const GRID: GameInfo = { id: "custom", name: "a game of its own", rulesets: [] };
