/** Chip's Challenge, for the page. */
import { TICKS_PER_SECOND } from "../../../roms/chips/layout.ts";
import { CHIPS } from "../../../tools/games/chips/info.ts";
import { decodeChipsLevel } from "../../../tools/games/chips/level-data.ts";
import { chipsMoves } from "../../../tools/games/chips/moves.ts";
import type { PageGame } from "../../screens/page-game.ts";
import { EXPERT_COMMANDS, EXPERT_SETTINGS } from "./expert/expert.ts";
import { expertTools } from "./expert/tools.tsx";
import { chipsFreePacks } from "./free-packs.ts";

export const chipsPage: PageGame = {
  ...CHIPS,
  extensions: ".dat, .ccl, .lvl",
  tagline: "Collect chips",
  buttons: ["wait"],
  countdown: "Time",
  scorePerSecond: TICKS_PER_SECOND,
  moves: chipsMoves,
  decode: decodeChipsLevel,
  commands: EXPERT_COMMANDS,
  settings: EXPERT_SETTINGS,
  expert: expertTools,
  dock: { label: "Route, seeds and ghost", command: "route" },
  freePacks: chipsFreePacks,
  tileset: {
    about: "Play with your own art, such as Tile World's tiles.bmp. You can also drop it on the page.",
    sample: ["player", "chip", "block", "bug", "key", "exit"],
  },
};
