/** Sokoban, for the page. */
import { SOKOBAN } from "../../../tools/games/sokoban/info.ts";
import { decodeSokobanLevel } from "../../../tools/games/sokoban/level-data.ts";
import { sokobanMoves } from "../../../tools/games/sokoban/moves.ts";
import type { PageGame } from "../../screens/page-game.ts";
import { sokobanFreePacks } from "./free-packs.ts";
import { turnScene } from "./turn-scene.ts";

export const sokobanPage: PageGame = {
  ...SOKOBAN,
  extensions: ".xsb, .sok, .slc, .txt",
  tagline: "Push boxes",
  buttons: [],
  opensWhole: true,
  moves: sokobanMoves,
  decode: decodeSokobanLevel,
  commands: {
    // The first five share their names, and so their keys, with the like commands of other games.
    tickBack: { label: "A step back (Sokoban)", keys: ["Comma"], repeats: true },
    tickForward: { label: "A step forward (Sokoban)", keys: ["Period"], repeats: true },
    halfBack: { label: "A push back (Sokoban)", keys: ["BracketLeft"], repeats: true },
    halfForward: { label: "A push forward (Sokoban)", keys: ["BracketRight"], repeats: true },
    route: { label: "Sokoban tools", keys: ["KeyG"] },
    otherEnd: { label: "Play from the other end (Sokoban)", keys: ["KeyJ"] },
    turnView: { label: "Turn the view (Sokoban)", keys: ["KeyK"] },
    mirrorView: { label: "Mirror the view (Sokoban)", keys: ["Digit8"] },
  },
  settings: {
    deadlockWarning: "Warn me when a Sokoban box is stuck",
    deadSquares: "Shade the squares from which no box can reach a goal",
  },
  turnScene,
  dock: { label: "Sokoban tools", command: "route" },
  hasAids: true,
  freePacks: sokobanFreePacks,
};
