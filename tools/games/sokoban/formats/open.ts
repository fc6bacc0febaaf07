/** Tells Sokoban files by their content, and gives the levels their moves from LURD files. */
import type { Readers, SolutionFile } from "../../../game/game.ts";
import { type Reading, startReading } from "../../../game/reading.ts";
import {
  joinCredits,
  type JoinedPack,
  type LevelFile,
  packFinder,
  partsOf,
  placesOf,
  type SideFile,
} from "../../../game/sources.ts";
import { decodeText } from "../../../io/encodings.ts";
import type { NamedFile } from "../../../io/files.ts";
import type { Problem } from "../../../io/problem.ts";
import type { Solution } from "../../../replay/solutions.ts";
import { SOKOBAN } from "../info.ts";
import type { SokobanLevel, SokobanPack } from "../level.ts";
import { isReverseReplay, lurdSolution } from "../moves.ts";
import { isReverse } from "../play/record.ts";
import { looksLikeLurdFile, lurdFit, readLurdText } from "./lurd.ts";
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
  const findPack = packFinder(files);
  const all = placesOf(files);
  return (lurd) => {
    const namesake = findPack(lurd);
    return namesake ? placesOf([namesake]) : all;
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
  const text = decodeText(file, encoding);
  const lines = readLurdText(text, startReading(file.name, problems), places.length);
  const { leftOver, blankLine } = lurdFit(text, places.length);
  const levels = new Map<SokobanLevel | null, number>(
    joined.pack.levels.map((level, index) => [level, index + 1]),
  );
  const solutions = new Map<number, Solution[]>();
  const passedOver: number[] = Array(leftOver).fill(0);
  lines.forEach((moves, place) => {
    if (!moves) return;
    const level = levels.get(places[place]) ?? 0;
    const solution = level > 0 ? lurdSolution("Solution", moves, joined.pack.levels[level - 1]) : [];
    // A line has no title to say whether an unfinished reverse game was meant to win.
    if (solution.length > 0 && !(isReverse(moves) && isReverseReplay(solution[0].replay)))
      solutions.set(level, solution);
    else passedOver.push(level);
  });
  const message = "this blank line skips a level; if it only parts the solutions, delete it";
  return {
    solutionsFor: (level) => solutions.get(level) ?? [],
    passedOver,
    isForOtherPack: leftOver > 0,
    ...(blankLine && { doubt: { severity: "warning", file: file.name, line: blankLine, message } }),
  };
}
