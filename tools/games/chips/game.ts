/** Chip's Challenge, for the tools. */
import type { Game } from "../../game/game.ts";
import { checkChips } from "./checks.ts";
import { chipsEditing } from "./editing/model.ts";
import { dacPackName } from "./formats/dac.ts";
import { fourLetterPassword } from "./formats/password.ts";
import { chipsReaders, isChangedBy, joinChips, readChipsSolutions } from "./formats/open.ts";
import { datExtras } from "./formats/replacing.ts";
import { chipsFormats, chipsSideFormats } from "./formats/write.ts";
import { twsFormat } from "./formats/write-solutions.ts";
import { CHIPS } from "./info.ts";
import type { ChipsLevel, ChipsPack, ChipsRules } from "./level.ts";
import { decodeChipsLevel, encodeChipsLevel } from "./level-data.ts";
import { chipsMoves } from "./moves.ts";
import { titlePassword } from "./routes/route-file.ts";
import { routeFormat } from "./routes/route-format.ts";
import { routeReplay, statedStart } from "./routes/route-text.ts";

export const chips: Game<ChipsLevel, ChipsPack> = {
  ...CHIPS,
  encode: encodeChipsLevel,
  decode: decodeChipsLevel,
  packOf({ title, author, notes, rom, lastLevel, usePasswords }, levels) {
    return {
      game: "chips",
      title,
      author,
      notes,
      rules: rom.rules as ChipsRules,
      lastLevel,
      usePasswords,
      levels,
    };
  },
  check: checkChips,
  facts: (level) => level,
  readers: chipsReaders,
  options: [
    {
      name: "frog",
      placeholder: "chase",
      about: "chip text frogs take a shortest path, or head straight for the player",
      choices: ["path", "direct"],
    },
  ],
  join: joinChips,
  isChangedBy,
  packNamedBy: dacPackName,
  passwordOf: ({ number, password, title }) => [
    { number, password: fourLetterPassword(password) },
    titlePassword({ number, title }),
  ],
  formats: chipsFormats,
  sideFormats: chipsSideFormats,
  release: {
    levels: "dat",
    credits: "ccx",
    perRuleset: { settings: "dac", solutions: "tws" },
    about: "A zip of the DAT, its CCX, and a DAC and TWS for each ruleset.",
  },
  extrasIn: datExtras,
  moves: chipsMoves,
  holdsOneSolution: true,
  routes: { statedStart, replay: routeReplay },
  readSolutions: readChipsSolutions,
  solutionFormats: [twsFormat, routeFormat],
  edit: chipsEditing,
  tilesetArt: async (file, art) => (await import("./tileset.ts")).tilesetArt(file, art),
};
