/** Opening the pack that a command names. */
import { basename, dirname } from "node:path";
import type { SolutionFile } from "../game/game.ts";
import { levelNumbered, levelNumbers } from "../game/sources.ts";
import { hasError, InputError, type Problem } from "../io/problem.ts";
import { type DiskFile, readPath } from "../node/files.ts";
import { debugIfGame, type GameFile, isGameFolder, withNamedPacks } from "../node/load.ts";
import { type OpenedPack, type OpenOptions, openPack } from "../packs/open.ts";
import { readGivenSolutions } from "../packs/read-solutions.ts";
import { printProblems, printTrace, UsageError } from "./output.ts";

/** The compiler is loaded only here, so that other packs do not wait for it. */
export async function compileFolder(folder: string, encoding?: string): Promise<GameFile> {
  const { readGameFolder } = await import("../node/game-file.ts");
  const warnings: Problem[] = [];
  try {
    return readGameFolder(folder, { encoding, warnings });
  } finally {
    printProblems(warnings);
  }
}

export async function readInput(
  paths: string[],
  encoding: string | undefined,
  unread: Problem[],
): Promise<DiskFile[]> {
  const read: DiskFile[][] = [];
  for (const path of paths) {
    if (/^(game\.json|.*\.ts)$/.test(basename(path)) && isGameFolder(dirname(path)))
      throw new InputError({
        file: path,
        message: `this is part of a game; give its folder, "${dirname(path)}"`,
      });
    read.push(isGameFolder(path) ? [await compileFolder(path, encoding)] : readPath(path, unread));
  }
  return withNamedPacks(read.flat(), encoding);
}

/** Prints the problems of reading the files, and then those of opening them. */
export function opening(
  unread: Problem[],
  { strict }: OpenOptions & { strict?: boolean },
  openFiles: () => OpenedPack,
): OpenedPack {
  printProblems(unread);
  const opened = openFiles();
  printProblems(opened.problems);
  const problems = [...unread, ...opened.problems];
  if (strict && hasError(problems)) throw new InputError({ message: "--strict allows no broken level" });
  return { ...opened, problems };
}

export async function open(
  paths: string[],
  options: OpenOptions = {},
): Promise<OpenedPack & { files: DiskFile[] }> {
  const unread: Problem[] = [];
  const files = await readInput(paths, options.encoding, unread);
  const opened = opening(unread, options, () => openPack(files, { ...options, keepsEverySolution: true }));
  return { ...debugIfGame(opened, files, printTrace), files };
}

/** Reads a command's `[solutions]`, and prints their problems. */
export function openSolutions(
  path: string,
  opened: OpenedPack,
  problems: Problem[],
  options: OpenOptions,
): SolutionFile {
  const level = levelNumbers(opened).indexOf(options.level ?? 0) + 1 || undefined;
  const given = readGivenSolutions(readPath(path, problems), opened, problems, options, level);
  if (options.rules && given.rules && options.rules !== given.rules)
    throw new UsageError(`${path}: these solutions are for --rules ${given.rules}, not ${options.rules}`);
  printProblems(problems);
  return given;
}

/** For the end of a count, which would otherwise read as the whole pack's. */
export function unreadNote(problems: Problem[]): string {
  return hasError(problems) ? ", but part of the input could not be read" : "";
}

export interface ChosenLevel {
  /** In the cartridge, from 1. */
  level: number;
  /** In the input, as people see it. It is higher where a broken level before it was left out. */
  number: number;
}

/** The levels to work on: the one with this number, or all. */
export function chosenLevels(file: string, opened: OpenedPack, number: number | undefined): ChosenLevel[] {
  if (number !== undefined) return [{ level: levelNumbered(opened, number, file), number }];
  return levelNumbers(opened).map((one, index) => ({ level: index + 1, number: one }));
}
