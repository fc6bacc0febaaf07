/** `convert --each`: one output for each pack. */
import { existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { tryOrReport } from "../../game/reading.ts";
import { gameOf } from "../../games/index.ts";
import { stem } from "../../io/files.ts";
import { hasError, InputError, type Problem } from "../../io/problem.ts";
import { type DiskFile, fileIdOf, isFolder, located, readPath } from "../../node/files.ts";
import { isGameFolder, withNamedPacks } from "../../node/load.ts";
import { type SplitPack, type SplitPacks, splitPacks } from "../../packs/split.ts";
import { type ConvertOptions, writeOutput } from "./convert.ts";
import { FOLDER, formatFor, FORMATS, isFileOf, isSideTarget, LEVEL_SOLUTIONS, targetTo } from "./targets.ts";
import { refuse } from "../saving/save.ts";
import { compileFolder, opening } from "../open.ts";
import { EXIT_FAILED, printProblems, reportFailure, UsageError } from "../output.ts";

const MAX_NAME = 60;

/** A zip may give its members any name, so only what every file system takes is kept. */
function safeName(name: string): string {
  const plain = name.replace(/[\p{C}<>:"/\\|?*]/gu, "_").replace(/^\.+/, "");
  const short = [...plain].slice(0, MAX_NAME).join("") || "levels";
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(short) ? `${short}_` : short;
}

/** Names that differ in more than letter case. A repeated one gets a number that no other pack has. */
export function distinctNames(wanted: string[]): string[] {
  const keyOf = (name: string): string => name.normalize().toLowerCase();
  const names = wanted.map(safeName);
  const taken = new Set(names.map(keyOf));
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = lastNumber.get(keyOf(name));
    if (number !== undefined) while (taken.has(keyOf(`${name}-${++number}`)));
    lastNumber.set(keyOf(name), number ?? 1);
    const distinct = number === undefined ? name : `${name}-${number}`;
    taken.add(keyOf(distinct));
    return distinct;
  });
}

/** Reads each file once. A game's folder, at any depth, gives its cartridge in place of its files. */
export async function readEach(
  paths: string[],
  encoding: string | undefined,
  unread: Problem[],
): Promise<DiskFile[]> {
  const read = paths.flatMap((path) =>
    isGameFolder(path) ? [] : (tryOrReport(unread, () => readPath(path, unread)) ?? []),
  );
  const found = read
    .filter(({ name }) => basename(name) === "game.json" && !paths.includes(name))
    .map(({ name }) => dirname(name));
  const files = read.filter(({ name }) => !found.some((folder) => name.startsWith(`${folder}/`)));
  for (const folder of [...paths.filter(isGameFolder), ...found]) {
    try {
      files.push(await compileFolder(folder, encoding));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push(...error.problems);
    }
  }
  const distinct = new Map<string, DiskFile>();
  for (const file of withNamedPacks(files, encoding)) if (!distinct.has(file.id)) distinct.set(file.id, file);
  return [...distinct.values()];
}

function outputNames(packs: SplitPack[]): string[] {
  return distinctNames(packs.map(({ source }) => stem(basename(resolve(source)))));
}

/**
 * Splits the files, less an earlier run's outputs, which are not to be converted again. Those lie in the output folder,
 * and where that is an input folder itself, they have the names that the other packs' outputs get.
 */
function splitSources(
  files: DiskFile[],
  paths: string[],
  target: string,
  options: ConvertOptions,
): SplitPacks & { sources: DiskFile[] } {
  const named = new Set(paths.map((path) => resolve(path)));
  const folder = resolve(options.output);
  const format = formatFor(FORMATS, target);
  const isFilePerLevel = format?.isFilePerLevel;
  const outputOf = ({ name }: DiskFile): string => resolve(isFilePerLevel ? dirname(name) : name);
  const mayBeOutput = (file: DiskFile): boolean =>
    !isSideTarget(target) &&
    (isFilePerLevel ? isFileOf(format, file.name) : file.name.endsWith(`.${target}`)) &&
    !named.has(outputOf(file)) &&
    dirname(outputOf(file)) === folder;
  const split = (sources: DiskFile[]): SplitPacks & { sources: DiskFile[] } => ({
    ...splitPacks(sources, { ...options, keepsEverySolution: true }),
    sources,
  });
  const first = split(files.filter((file) => !mayBeOutput(file)));
  if (!named.has(folder)) return first;
  const names = new Set(outputNames(first.packs));
  const nameOf = (file: DiskFile): string => (isFilePerLevel ? basename : stem)(outputOf(file));
  const sources = files.filter((file) => !mayBeOutput(file) || !names.has(nameOf(file)));
  return sources.length > first.sources.length ? split(sources) : first;
}

export async function convertEach(paths: string[], options: ConvertOptions): Promise<void> {
  const { output: folder, to, encoding } = options;
  if (!to) throw new UsageError("--each needs --to, with the extension to write");
  const target = targetTo(to);
  if (folder === "" || (existsSync(folder) && !isFolder(folder)))
    throw new UsageError(`${folder}: with --each the output is a folder`);
  const unread: Problem[] = [];
  const inputs = await readEach(paths, encoding, unread);
  const { packs, problems, sources } = splitSources(inputs, paths, target, options);
  const sourceIds = new Set(sources.flatMap(({ id }) => id ?? []));
  printProblems([...unread, ...problems]);
  if (packs.length === 0) throw new InputError({ message: "there are no level files" });
  if (hasError([...unread, ...problems])) process.exitCode = EXIT_FAILED;

  located(folder, () => mkdirSync(folder, { recursive: true }));
  const names = outputNames(packs);
  for (const [index, pack] of packs.entries()) {
    const isFolderOfLevels = gameOf(pack.pack).formats.some(
      ({ id, isFilePerLevel }) => id === target && isFilePerLevel,
    );
    const isInFolder = isFolderOfLevels || LEVEL_SOLUTIONS.includes(target);
    const output = join(folder, isInFolder ? `${names[index]}/` : `${names[index]}.${target}`);
    try {
      if (sourceIds.has(fileIdOf(output) ?? "") && !isSideTarget(target) && !options.force)
        refuse(output, "it is one of the inputs; name another folder, or give --force");
      const opened = { ...opening([], options, () => pack), files: pack.files };
      await writeOutput(opened, isFolderOfLevels ? FOLDER : target, { ...options, output });
    } catch (error) {
      reportFailure(error);
    }
  }
}
