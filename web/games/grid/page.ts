/** Any game of one's own, for the page. */
import { GRID } from "../../../tools/games/grid/info.ts";
import type { PageGame } from "../page-game.ts";

export const gridPage: PageGame = {
  ...GRID,
  buttons: ["wait", "action"],
  moves: async () => (await import("../../../tools/games/grid/moves.ts")).gridMoves,
  editor: SINGLE_FILE ? undefined : async () => (await import("./editor.tsx")).gridEditor,
};
