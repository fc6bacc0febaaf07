/** Tells Sokoban files by their content, and gives the levels their moves from LURD files. */
import type { Readers, SolutionFile } from "../../../core/game.ts";
import type { NamedFile } from "../../../core/pack.ts";
import type { Problem } from "../../../core/problem.ts";
import type { Reading } from "../../../core/reading.ts";
import { joinCredits, type LevelFile, packsFor, type SideFile } from "../../../core/sources.ts";
import { SOKOBAN } from "../info.ts";
import type { SokobanPack } from "../level.ts";
import { lurdSolution } from "../moves.ts";
import { looksLikeLurdFile, readLurd, readLurdText } from "./lurd.ts";
import { readSokobanText } from "./read-text.ts";
import { readSlc } from "./slc.ts";

interface LurdFile extends SideFile {
  text: string;
}

export const sokobanReaders: Readers = {
  xml: (root, text, reading) =>
    root === "sokobanlevels" ? { kind: "levels", file: reading.file, ...readSlc(text, reading) } : undefined,
  looseText(text, reading): LevelFile | LurdFile | undefined {
    const { file } = reading;
    const found = readSokobanText(text, reading);
    if (found) return { kind: "levels", file, ...found };
    return looksLikeLurdFile(text)
      ? { kind: "side", file, game: SOKOBAN.id, holds: "Sokoban moves", text }
      : undefined;
  },
};

export function joinSokoban(
  files: LevelFile<SokobanPack>[],
  sides: LurdFile[],
  reading: Reading,
): SokobanPack {
  for (const { file, text } of sides) {
    const places = packsFor(file, files).flatMap((levels) => levels.places ?? levels.pack.levels);
    readLurdText(text, { ...reading, file }, places.length).forEach((moves, index) => {
      const records = places[index]?.records;
      if (!moves || !records || records.some((record) => record.moves === moves)) return;
      records.push({ title: "Solution", notes: "", moves });
    });
  }
  const packs = files.map(({ pack }) => pack);
  return { game: "sokoban", ...joinCredits(packs), levels: packs.flatMap(({ levels }) => levels) };
}

export function readSokobanSolutions(
  file: NamedFile,
  { pack, places }: Pick<LevelFile<SokobanPack>, "pack" | "places">,
  problems: Problem[],
  encoding?: string,
): SolutionFile {
  const lines = readLurd(file, problems, places?.length ?? pack.levels.length, encoding);
  // A broken level was left out of the pack, but it still has its line.
  const kept = lines.filter((_, index) => places?.[index] !== null);
  return { solutionsFor: (level) => (kept[level - 1] ? lurdSolution("Solution", kept[level - 1]) : []) };
}
