/** Reads the solutions that are given beside a pack: one file, or a folder or zip of them. */
import type { SolutionFile } from "../game/game.ts";
import { startReading, tryOrReport } from "../game/reading.ts";
import { gameOf, GAMES, rulesOf } from "../games/index.ts";
import type { NamedFile } from "../io/files.ts";
import { InputError, type Problem } from "../io/problem.ts";
import { type OpenedPack, type OpenOptions, unpackInput } from "./open.ts";
import { recognise } from "./recognise.ts";

/** Those for other rules than `rules` are passed over. */
export function joinSolutionFiles(files: SolutionFile[], rules: string, levelCount: number): SolutionFile {
  const isUsed = (file: SolutionFile): boolean => (file.rules ?? rules) === rules;
  const used = files.filter(isUsed);
  const levelsOf = ({ level }: SolutionFile): number[] =>
    level === undefined ? Array.from({ length: levelCount }, (_, index) => index + 1) : [level];
  const byLevel = Array.from({ length: levelCount + 1 }, (): SolutionFile[] => []);
  for (const file of used) for (const level of levelsOf(file)) byLevel[level].push(file);
  const unused = files
    .filter((file) => !isUsed(file))
    .flatMap((file) => levelsOf(file).flatMap((level) => file.solutionsFor(level).map(() => level)));
  return {
    rules: used.find((file) => file.rules)?.rules,
    solutionsFor: (level) => byLevel[level].flatMap((file) => file.solutionsFor(level)),
    reached: used.flatMap(({ reached = [] }) => reached),
    passedOver: [...files.flatMap(({ passedOver }) => passedOver), ...unused],
    isForOtherPack: used.every(({ isForOtherPack }) => isForOtherPack),
    doubt: used.find(({ doubt }) => doubt)?.doubt,
  };
}

/**
 * Of several rulesets, it takes the one that is asked for, or else the pack's. `level` is for a file that does not
 * tell its own. Throws InputError if there is no file of solutions.
 */
export function readGivenSolutions(
  given: NamedFile[],
  opened: OpenedPack,
  problems: Problem[],
  options: OpenOptions,
  level?: number,
): SolutionFile {
  const { encoding } = options;
  const game = gameOf(opened.pack);
  function read(file: NamedFile): SolutionFile {
    const reading = startReading(file.name, []);
    const isForeign = GAMES.some((other) => other !== game && other.readers.binary?.(file, reading));
    if (game.readSolutions && !isForeign) return game.readSolutions(file, opened, problems, encoding, level);
    throw new InputError({
      file: file.name,
      message: "these solutions are for another game than the pack's",
    });
  }
  const files = unpackInput(given, options, problems);
  if (files.length === 1) return read(files[0]);

  const all = files.flatMap((file) => {
    const solutions = tryOrReport(problems, () => {
      const source = recognise(file, startReading(file.name, [], encoding));
      if (source.kind === "side" && source.hasSolutions && source.game === game.id) return read(file);
      problems.push({ severity: "warning", file: file.name, message: "skipped: it holds no solutions" });
      return undefined;
    });
    return solutions ?? [];
  });
  if (all.length === 0)
    throw new InputError(...problems.slice(0, 20), {
      file: given[0].name,
      message: "no file holds solutions",
    });
  const offered = all.map(({ rules }) => rules);
  const rules = [options.rules, rulesOf(opened.pack)].find((one) => one && offered.includes(one));
  return joinSolutionFiles(all, rules ?? offered[0] ?? rulesOf(opened.pack), opened.pack.levels.length);
}
