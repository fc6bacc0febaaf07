/** Chip's Challenge, for the page. */
import { CHIPS } from "../../../tools/games/chips/info.ts";
import type { PageGame } from "../page-game.ts";

export const chipsPage: PageGame = {
  ...CHIPS,
  extensions: ".dat, .ccl, .lvl",
  helpTitle: "Chips",
  buttons: ["wait"],
  countdown: "Time",
  moves: async () => (await import("../../../tools/games/chips/moves.ts")).chipsMoves,
  editor: SINGLE_FILE ? undefined : async () => (await import("./editor.tsx")).chipsEditor,
};
