/** The one loader, for the command line and the browser: any files in, one pack out. */
import { detectorBinary } from "#detector-binary";
import type { DecodeOptions } from "../../vm/cartridge/sections.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import type { JoinOptions } from "../game/game.ts";
import { tryOrReport, type Reading, startReading } from "../game/reading.ts";
import type { JoinedPack, LevelFile, SideFile, Source, StrayFile } from "../game/sources.ts";
import { gameOf, type GameOptions, type GamePack, GAMES } from "../games/index.ts";
import { provideDetector } from "../io/detector.ts";
import { requireEncoding } from "../io/encodings.ts";
import { baseName, compareNames, isClutter, type NamedFile, sharedFolder, stem } from "../io/files.ts";
import { MAX_BYTES, MAX_FILES, MAX_LEVELS, MAX_PROBLEMS, MAX_ZIP_DEPTH } from "../io/limits.ts";
import { InputError, type Problem } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { isZip, readZip, type ZipBudget } from "../io/zip.ts";
import { recognise } from "./recognise.ts";

provideDetector(detectorBinary);

export interface OpenOptions extends GameOptions, JoinOptions, DecodeOptions {
  /** The title of a pack that has none. */
  name?: string;
  /** Of text files that do not state their own, as TextDecoder names it. By default it is detected. */
  encoding?: string;
}

export interface OpenedPack extends JoinedPack<GamePack> {
  problems: Problem[];
  /** Given if the input is one cartridge that nothing has changed, so that it can play with its own ROM. */
  cartridge?: Cartridge;
  /** Given if all the levels come from one cartridge, even where side files or options have changed them. */
  rom?: Rom;
  /** For one file: its levels in order, with null for each that was too broken to keep. */
  places?: (GamePack["levels"][number] | null)[];
  /** Given if files of solutions were applied: how many of each level's solutions came before those, with the level. */
  ownSolutions?: number[];
}

function unzipAll(files: NamedFile[], depth: number, budget: ZipBudget, problems: Problem[]): NamedFile[] {
  const expand = (file: NamedFile): NamedFile[] => {
    if (file.bytes.length > MAX_BYTES) {
      throw new InputError({ file: file.name, message: `the file is larger than ${MAX_BYTES >> 20} MiB` });
    }
    if (!isZip(file.bytes)) return [file];
    if (depth === MAX_ZIP_DEPTH) {
      throw new InputError({ file: file.name, message: `zips are nested more than ${MAX_ZIP_DEPTH} deep` });
    }
    return unzipAll(readZip(file, budget, problems), depth + 1, budget, problems);
  };
  return files.flatMap((file) => tryOrReport(problems, () => expand(file)) ?? []);
}

function isLevels(source: Source): source is LevelFile {
  return source.kind === "levels";
}

function hasExtension(file: string, extension: string): boolean {
  return file.toLowerCase().endsWith(`.${extension}`);
}

const FORMATS = GAMES.flatMap(({ formats }) => formats);
/** Any notes may be in a `.txt`. */
const PACK_EXTENSIONS = FORMATS.flatMap(({ id, otherExtensions = [] }) => [id, ...otherExtensions])
  .concat("cart", "zip")
  .filter((extension) => extension !== "txt");

/** A file that is named as a pack is, and has no levels. */
export function isFailedPack({ kind, file }: Source): boolean {
  return kind === "stray" && PACK_EXTENSIONS.some((extension) => hasExtension(file, extension));
}

/** The file's folder and extension. */
function kindOf(file: string): string {
  return (file.slice(0, file.lastIndexOf("/") + 1) + baseName(file).slice(stem(file).length)).toLowerCase();
}

/** Lets each game with a `gather` make its level files. They take the place of the first file that they are made of. */
function gatherSources(read: Source[], reading: Reading, isOnePack: boolean): Source[] {
  return GAMES.reduce((sources, { id, gather }) => {
    const isOwn = (source: Source): source is SideFile => source.kind === "side" && source.game === id;
    const sides = sources.filter(isOwn);
    if (!gather || sides.length === 0) return sources;
    const cartridges = sources.filter(isLevels).filter(({ pack }) => pack.game === id);
    const order = new Map(sources.map(({ file }, index) => [file, index]));
    const placeOf = (source: Source): number =>
      order.get((isLevels(source) && source.gathered?.from[0].file) || source.file)!;
    return [
      ...sources.filter((source) => !isOwn(source)),
      ...gather(sides, cartridges, reading, isOnePack),
    ].sort((one, other) => placeOf(one) - placeOf(other));
  }, read);
}

/** A file that is named after its level may have any name. */
function isReadme({ name }: NamedFile): boolean {
  const isLevel = FORMATS.some(({ id, isFilePerLevel }) => isFilePerLevel && hasExtension(name, id));
  return !isLevel && /^(read[ _-]?me|liesmich|licen[cs]e|copying)$/i.test(stem(name));
}

/**
 * A README may show a board without being a pack, so it is read only if nothing else has levels.
 * With `isOnePack`, all that has levels is to be joined.
 */
export function readSources(
  files: NamedFile[],
  reading: Reading,
  isOnePack: boolean,
  readOne: (file: NamedFile) => Source | undefined,
): Source[] {
  /** By folder and extension, the files since the last level file that gave no level. */
  const broken = new Map<string, number>();
  function read(file: NamedFile): Source | Source[] {
    const source = readOne(file);
    const kind = kindOf(file.name);
    if (!source || isFailedPack(source)) broken.set(kind, (broken.get(kind) ?? 0) + 1);
    else if (isLevels(source)) {
      if (source.isOneLevel || source.places?.length === 1) source.brokenBefore = broken.get(kind);
      broken.delete(kind);
    }
    return source ?? [];
  }
  const sources = gatherSources(files.filter((file) => !isReadme(file)).flatMap(read), reading, isOnePack);
  const found = sources.some(isLevels);
  const skip = ({ name }: NamedFile): Source[] => [
    { kind: "stray", file: name, reason: "it is for people to read" },
  ];
  return [...sources, ...files.filter(isReadme).flatMap(found ? skip : read)];
}

/** Files of one level each that follow one another are put in natural name order. */
function sortLevelFiles(sources: Source[]): Source[] {
  const runs: LevelFile[][] = [];
  for (const levels of sources.filter(isLevels)) {
    const run = runs.at(-1);
    if (levels.isOneLevel && run?.[0].isOneLevel) run.push(levels);
    else runs.push([levels]);
  }
  const sorted = runs.flatMap((run) => run.sort((first, second) => compareNames(first.file, second.file)));
  return [...sorted, ...sources.filter((source) => !isLevels(source))];
}

/** One error for each kind of pack that cannot be played, which then stands for all its files. */
function reportUnsupported(sources: Source[], problems: Problem[]): Source[] {
  const reported = new Set<string>();
  return sources.filter((source) => {
    if (source.kind !== "stray" || !source.isUnsupported) return true;
    if (!reported.has(source.reason))
      problems.push({ severity: "error", file: source.file, message: source.reason });
    reported.add(source.reason);
    return false;
  });
}

export function whyNoLevels(source: SideFile | StrayFile): string {
  if (source.kind === "stray") return `not a level pack: ${source.reason}`;
  return source.whyUseless ?? `the file holds ${source.holds}, but no levels; give it together with its pack`;
}

function failure(files: NamedFile[], sources: Source[], problems: Problem[]): InputError {
  const errors = problems.filter(({ severity }) => severity === "error");
  const others = sources.flatMap((source) => {
    if (isLevels(source)) return [];
    return (source.kind === "side" && source.fault) || { file: source.file, message: whyNoLevels(source) };
  });
  const reasons = (errors.length > 0 ? errors : others).slice(0, 20);
  return new InputError(
    ...(reasons.length > 0 ? reasons : [{ file: files[0]?.name, message: "there are no level files" }]),
  );
}

function requireOneGame([first, ...rest]: LevelFile[]): void {
  const other = rest.find(({ pack }) => pack.game !== first.pack.game || !gameOf(pack).join);
  if (!other) return;
  const games = `this is ${gameOf(other.pack).name}, and ${baseName(first.file)} is ${gameOf(first.pack).name}`;
  throw new InputError({ file: other.file, message: `one pack cannot mix games: ${games}` });
}

function reportSkipped(sources: Source[], game: string, problems: Problem[]): void {
  const kinds = new Set(sources.filter(isLevels).map(({ file }) => kindOf(file)));
  for (const source of sources) {
    if (isLevels(source) || (source.kind === "side" && source.game === game)) continue;
    const reason = source.kind === "stray" ? source.reason : `it holds ${source.holds}`;
    // Among files of its kind that have levels, it was meant to have some too.
    const severity = isFailedPack(source) && kinds.has(kindOf(source.file)) ? "error" : "warning";
    problems.push({ severity, file: source.file, message: `skipped: ${reason}` });
  }
}

/** The file's name, or that of the folder or zip that several files share. */
function defaultTitle(packs: LevelFile[]): string {
  if (packs.length === 1) return stem(packs[0].file);
  const folder = sharedFolder(packs.map(({ file }) => file));
  return stem(folder).replace(/^\.+$/, "") || `${stem(packs[0].file)} and ${packs.length - 1} more`;
}

/** Past the limit, errors are kept before warnings, and the rest are counted. */
export function shorten(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_PROBLEMS) return problems;
  const ranked = ["error", "warning"].flatMap((wanted) =>
    problems.filter(({ severity }) => severity === wanted),
  );
  const message = `${counted(problems.length - MAX_PROBLEMS, "more problem")} not listed`;
  return [...ranked.slice(0, MAX_PROBLEMS), { severity: ranked[MAX_PROBLEMS].severity, message }];
}

/** The files to read, with each zip's members in its place. */
export function unpackInput(files: NamedFile[], options: OpenOptions, problems: Problem[]): NamedFile[] {
  if (files.length > MAX_FILES)
    throw new InputError({ message: `the input has more than ${MAX_FILES} files` });
  if (options.encoding !== undefined) requireEncoding(options.encoding);
  const wanted = files.length === 1 ? files : files.filter(({ name }) => !isClutter(name));
  return unzipAll(wanted, 0, { bytes: MAX_BYTES, files: MAX_FILES }, problems);
}

/** Packs are joined in the order given. Throws InputError if no level can be used. */
export function openPack(files: NamedFile[], options: OpenOptions = {}): OpenedPack {
  const problems: Problem[] = [];
  const reading = { ...startReading("", problems, options.encoding), isKnownValid: options.isKnownValid };
  const read = readSources(unpackInput(files, options, problems), reading, true, (file) =>
    reading.budget.left < 0
      ? undefined
      : tryOrReport(problems, () => recognise(file, { ...reading, file: file.name })),
  );
  const sources = reportUnsupported(read, problems);
  if (!sources.some(isLevels) || reading.budget.left < 0) throw failure(files, sources, problems);
  return joinSources(sources, reading, options);
}

/** Makes one pack of what has been read, which must have levels. */
export function joinSources(read: Source[], reading: Reading, options: OpenOptions): OpenedPack {
  const { problems } = reading;
  const sources = sortLevelFiles(read);
  const packs = sources.filter(isLevels);
  requireOneGame(packs);

  const [first] = packs;
  const game = gameOf(first.pack);
  for (const problem of packs.flatMap(({ gathered }) => gathered?.problems ?? [])) problems.push(problem);
  reportSkipped(sources, game.id, problems);
  const sides = sources.filter((source) => source.kind === "side").filter((side) => side.game === game.id);
  const alone = sources.filter(({ kind }) => kind !== "stray").length === 1;
  const cartridge = alone && !game.isChangedBy?.(first.pack, options) ? first.cartridge : undefined;
  const ownSolutions = sides.some(({ hasSolutions }) => hasSolutions)
    ? packs.flatMap((part) => part.pack.levels.map((level) => game.encode(level).solutions.length))
    : undefined;
  const pack = game.join?.(packs, sides, reading, options) ?? first.pack;
  if (pack.levels.length > MAX_LEVELS) {
    throw new InputError({ message: `the input has more than ${MAX_LEVELS} levels` });
  }
  pack.title ||= options.name || defaultTitle(packs);
  return {
    pack,
    parts: packs,
    problems: shorten(problems),
    ...(cartridge && { cartridge }),
    ...(ownSolutions && { ownSolutions }),
    ...(packs.length === 1 && first.cartridge && { rom: first.cartridge.rom }),
    ...(alone && first.places && { places: first.places }),
  } as OpenedPack;
}

/** Whether part of the input is not in the pack. A level that fails its game's check is still there. */
export function hasLeftOut({ pack, problems }: OpenedPack): boolean {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return false;
  const checks = pack.levels.flatMap((level) => gameOf(pack).check(level));
  const messages = new Set(checks.map(({ message }) => message));
  return errors.some(({ message }) => !messages.has(message));
}
