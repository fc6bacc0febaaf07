/** Sokoban, for the tools. */
import type { Game } from "../../game/game.ts";
import { checkSokoban } from "./checks.ts";
import { sokobanEditing } from "./editing.ts";
import { joinSokoban, readSokobanSolutions, sokobanReaders } from "./formats/open.ts";
import { sokobanExtras } from "./formats/replacing.ts";
import { sokobanFormats } from "./formats/write.ts";
import { sokobanSolutionFormats } from "./formats/write-solutions.ts";
import { SOKOBAN } from "./info.ts";
import type { SokobanLevel, SokobanPack } from "./level.ts";
import { decodeSokobanLevel, encodeSokobanLevel } from "./level-data.ts";
import { sokobanMoves } from "./moves.ts";

export const sokoban: Game<SokobanLevel, SokobanPack> = {
  ...SOKOBAN,
  encode: encodeSokobanLevel,
  decode: decodeSokobanLevel,
  packOf: ({ title, author, notes }, levels) => ({ game: "sokoban", title, author, notes, levels }),
  check: checkSokoban,
  readers: sokobanReaders,
  join: joinSokoban,
  formats: sokobanFormats,
  release: { levels: "sok", about: "A zip of the SOK, with its solutions." },
  extrasIn: sokobanExtras,
  moves: sokobanMoves,
  readSolutions: readSokobanSolutions,
  solutionFormats: sokobanSolutionFormats,
  edit: sokobanEditing,
};
