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
  expert: {
    commands: ["tickBack", "tickForward", "halfBack", "halfForward", "oddStep", "overlay"],
    areNeeded: ({ settings, watching, timeline, session }) =>
      settings.stepMode ||
      settings.msPace ||
      settings.cellToCell ||
      settings.playOverlay ||
      watching.value ||
      timeline.value?.options ||
      session.chosenStart,
    load: async () => (await import("./expert/tools.tsx")).expertTools,
  },
  settings: async () => (await import("./expert/settings.tsx")).ChipsSettings,
  tilesetArt: SINGLE_FILE
    ? undefined
    : async (file, art) => (await import("../../../tools/games/chips/tileset.ts")).tilesetArt(file, art),
  freePacks: SINGLE_FILE ? undefined : async () => (await import("./free-packs.ts")).chipsFreePacks,
  editor: SINGLE_FILE ? undefined : async () => (await import("./editor.tsx")).chipsEditor,
};
