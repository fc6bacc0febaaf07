/** The page's list of games, in the order of the shelf. */
import { findByRules } from "../../tools/game/game.ts";
import { chipsPage } from "./chips/page.ts";
import { gridPage } from "./grid/page.ts";
import type { PageGame } from "./page-game.ts";
import { sokobanPage } from "./sokoban/page.ts";

export const PAGE_GAMES: PageGame[] = [chipsPage, sokobanPage, gridPage];

export function pageGameFor(rules: string): PageGame {
  return findByRules(PAGE_GAMES, rules);
}

/** The same for all ROMs that play the same levels. */
export function familyOf(rules: string): string {
  const { id, rulesets } = pageGameFor(rules);
  return rulesets.length > 0 ? id : rules;
}
