/** Tells Sokoban files by their content, and gives the levels their moves from LURD files. */
import type { Readers, SolutionFile } from "../../../game/game.ts";
import type { Reading } from "../../../game/reading.ts";
import {
  joinCredits,
  type JoinedPack,
  type LevelFile,
  packFinder,
  partsOf,
  type SideFile,
} from "../../../game/sources.ts";
import type { NamedFile } from "../../../io/files.ts";
import type { Problem } from "../../../io/problem.ts";
import { SOKOBAN } from "../info.ts";
import type { SokobanLevel, SokobanPack } from "../level.ts";
import { lurdSolution } from "../moves.ts";
import { looksLikeLurdFile, readLurd, readLurdText } from "./lurd.ts";
import { readSokobanText } from "./read-text.ts";
import { readSlc } from "./slc.ts";

const SOKOSOLVE = "this is a SokoSolve library (.ssx), which is not supported; export it as text or SLC";

interface LurdFile extends SideFile {
  text: string;
}

export const sokobanReaders: Readers = {
  xml(root, text, reading) {
    const { file } = reading;
    if (root === "sokobanlevels") return { kind: "levels", file, ...readSlc(text, reading) };
    const isSsx = root === "sokobanlibrary" || /\.ssx$/i.test(file);
    return isSsx ? { kind: "stray", file, reason: SOKOSOLVE, isUnsupported: true } : undefined;
  },
  looseText(text, reading): LevelFile | LurdFile | undefined {
    const { file } = reading;
    const found = readSokobanText(text, reading);
    if (found) return { kind: "levels", file, ...found };
    return looksLikeLurdFile(text)
      ? { kind: "side", file, game: SOKOBAN.id, holds: "Sokoban moves", hasSolutions: true, text }
      : undefined;
  },
};

/** Gives the means to find the levels that a LURD file's lines are for. A broken level still has its line. */
export function placeFinder(files: LevelFile<SokobanPack>[]): (lurd: string) => (SokobanLevel | null)[] {
  const placesOf = ({ places, pack }: LevelFile<SokobanPack>): (SokobanLevel | null)[] =>
    places ?? pack.levels;
  const findPack = packFinder(files);
  const all = files.flatMap(placesOf);
  return (lurd) => {
    const namesake = findPack(lurd);
    return namesake ? placesOf(namesake) : all;
  };
}

export function joinSokoban(
  files: LevelFile<SokobanPack>[],
  sides: LurdFile[],
  reading: Reading,
): SokobanPack {
  const findPlaces = placeFinder(files);
  const known = new Map<SokobanLevel, Set<string>>();
  for (const { file, text } of sides) {
    const places = findPlaces(file);
    readLurdText(text, { ...reading, file }, places.length).forEach((moves, index) => {
      const level = places[index];
      if (!moves || !level) return;
      const had = known.get(level) ?? new Set(level.records.map((record) => record.moves));
      if (!had.has(moves)) level.records.push({ title: "Solution", notes: "", moves });
      known.set(level, had.add(moves));
    });
  }
  return {
    game: "sokoban",
    ...joinCredits(files, reading),
    levels: files.flatMap(({ pack }) => pack.levels),
  };
}

export function readSokobanSolutions(
  file: NamedFile,
  joined: JoinedPack<SokobanPack>,
  problems: Problem[],
  encoding?: string,
): SolutionFile {
  const places = placeFinder(partsOf(joined))(file.name);
  const lines = readLurd(file, problems, places.length, encoding);
  const matched = new Map(lines.map((moves, index) => [places[index], moves]));
  return {
    solutionsFor(level) {
      const moves = matched.get(joined.pack.levels[level - 1]);
      return moves ? lurdSolution("Solution", moves) : [];
    },
  };
}
