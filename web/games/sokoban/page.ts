/** Sokoban, for the page. */
import { SOKOBAN } from "../../../tools/games/sokoban/info.ts";
import { decodeSokobanLevel } from "../../../tools/games/sokoban/level-data.ts";
import { sokobanMoves } from "../../../tools/games/sokoban/moves.ts";
import type { PageGame } from "../../screens/page-game.ts";
import { SokobanAids } from "./aids.ts";
import { sokobanFreePacks } from "./free-packs.ts";

export const sokobanPage: PageGame = {
  ...SOKOBAN,
  extensions: ".xsb, .sok, .slc, .txt",
  tagline: "Push boxes",
  buttons: [],
  opensWhole: true,
  moves: sokobanMoves,
  decode: decodeSokobanLevel,
  settings: { deadlockWarning: "Warn me when a Sokoban box is stuck" },
  aids: (player, options) => new SokobanAids(player, options),
  freePacks: sokobanFreePacks,
};
