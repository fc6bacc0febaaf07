/** Any game of one's own, for the page. */
import { GRID } from "../../../tools/games/grid/info.ts";
import { gridMoves } from "../../../tools/games/grid/moves.ts";
import type { PageGame } from "../../screens/page-game.ts";

export const gridPage: PageGame = {
  ...GRID,
  buttons: ["wait", "action"],
  moves: gridMoves,
};
