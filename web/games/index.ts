/** The page's list of games, in the order of the shelf. */
import type { PageGame } from "../screens/page-game.ts";
import { cc2Page } from "./cc2/page.ts";
import { chipsPage } from "./chips/page.ts";
import { gridPage } from "./grid/page.ts";
import { sokobanPage } from "./sokoban/page.ts";

export const PAGE_GAMES: PageGame[] = [chipsPage, sokobanPage, cc2Page, gridPage];
