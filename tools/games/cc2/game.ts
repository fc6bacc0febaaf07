/** Chip's Challenge 2, for the tools. */
import { Actor, Item } from "../../../roms/cc2/layout.ts";
import type { Game } from "../../game/game.ts";
import { gatherCc2 } from "./formats/gather.ts";
import { cc2Readers, filesNamedByScript, joinCc2, readCc2Solutions } from "./formats/open.ts";
import { c2mFormat, c2mSolutions, scriptExtras } from "./formats/write.ts";
import { CC2 } from "./info.ts";
import type { Cc2Level, Cc2Pack } from "./level.ts";
import { decodeCc2Level, encodeCc2Level, storedReplay } from "./level-data.ts";
import { cc2Moves } from "./moves.ts";
import { winningReplay } from "./recording.ts";

const REQUIRED_ITEMS = [Item.Chip, Item.GreenChip, Item.GreenBomb];

export const cc2: Game<Cc2Level, Cc2Pack> = {
  ...CC2,
  encode: encodeCc2Level,
  decode: decodeCc2Level,
  packOf: ({ title, author, notes }, levels) => ({ game: "cc2", title, author, notes, levels }),
  check: ({ actors }) =>
    actors.includes(Actor.Chip) || actors.includes(Actor.Melinda)
      ? []
      : [{ severity: "error", message: "the level has no player" }],
  facts: ({ time, hint, moreHints, items }) => ({
    time,
    hint: hint || moreHints[0],
    chips: items.filter((item) => REQUIRED_ITEMS.includes(item)).length,
  }),
  readers: cc2Readers,
  gather: gatherCc2,
  filesNamedBy: filesNamedByScript,
  join: joinCc2,
  formats: [c2mFormat],
  release: { levels: c2mFormat.id, about: "A zip of the levels and their script." },
  extrasIn: scriptExtras,
  moves: cc2Moves,
  holdsOneSolution: true,
  readSolutions: readCc2Solutions,
  solutionFormats: [c2mSolutions],
  storedWin(machine, level, replay) {
    const bytes = winningReplay(machine, level, replay);
    return bytes && storedReplay(bytes);
  },
};
