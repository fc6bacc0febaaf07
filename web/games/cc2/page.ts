/** Chip's Challenge 2, for the page. Every visitor downloads this, so it imports no reader or writer. */
import { CC2 } from "../../../tools/games/cc2/info.ts";
import { cc2Moves } from "../../../tools/games/cc2/moves.ts";
import { FRAME_RATE } from "../../../vm/registers.ts";
import type { PageGame } from "../../screens/page-game.ts";

export const cc2Page: PageGame = {
  ...CC2,
  extensions: ".c2m, .c2g",
  tagline: "Wires and tools",
  buttons: ["wait"],
  countdown: "Time",
  bonus: "Bonus",
  scorePerSecond: FRAME_RATE,
  moves: cc2Moves,
  hasNoEditor: true,
  freePacks: {
    packs: [{ name: "CC2LP1", by: "the community", about: "200 levels, from gentle to hard." }],
    communities: [{ name: "the Bit Busters Club", address: "https://bitbusters.club/" }],
    howToAdd: "Add a pack's zip as it is, or its whole folder.",
  },
};
