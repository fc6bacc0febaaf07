/** Sokoban, for the page. */
import { SOKOBAN } from "../../../tools/games/sokoban/info.ts";
import type { PageGame } from "../page-game.ts";

export const sokobanPage: PageGame = {
  ...SOKOBAN,
  extensions: ".xsb, .sok, .slc, .txt",
  buttons: [],
  opensWhole: true,
  aids: async () => (await import("./aids.ts")).SokobanAids,
  moves: async () => (await import("../../../tools/games/sokoban/moves.ts")).sokobanMoves,
  freePacks: SINGLE_FILE ? undefined : async () => (await import("./free-packs.ts")).sokobanFreePacks,
  editor: SINGLE_FILE ? undefined : async () => (await import("./editor.tsx")).sokobanEditor,
};
