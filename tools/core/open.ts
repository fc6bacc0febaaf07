/** The one loader, for the command line and the browser: any files in, one pack out. */
import type { Cartridge } from "../../vm/types.ts";
import { applyChipsFiles, applySokobanFiles } from "../games/chips/formats/open.ts";
import { chipsPackOf } from "../games/chips/level.ts";
import { baseName, compareNames, isClutter, stem } from "./file-names.ts";
import { MAX_BYTES, MAX_FILES, MAX_LEVELS, MAX_PROBLEMS, MAX_ZIP_DEPTH } from "./limits.ts";
import type { ChipsPack, ChipsRules, Credits, NamedFile, Pack } from "./pack.ts";
import { InputError, type Problem } from "./problem.ts";
import { attempt, type Reading, startReading } from "./reading.ts";
import { type Levels, recognise, type Source } from "./recognise.ts";
import { counted, quoted, tidyNotes } from "./text.ts";
import { isZip, readZip, type ZipBudget } from "./zip.ts";

export { dacPackName } from "../games/chips/formats/dac.ts";

export interface OpenOptions {
  rules?: ChipsRules;
  frog?: "path" | "direct";
  /** The title of a pack that has none. */
  name?: string;
}

export interface OpenedPack {
  pack: Pack;
  problems: Problem[];
  /** Given if the input is one cartridge that nothing has changed, so that it can play with its own ROM. */
  cartridge?: Cartridge;
  /** For one Sokoban file: its boards in order, with null for each that was too broken to keep. */
  places?: Levels["places"];
}

const GAMES = { sokoban: "Sokoban", chips: "Chip's Challenge", custom: "a game of its own" };
const SIDE_FILES = {
  tws: { game: "chips", holds: "Chip's Challenge solutions" },
  dac: { game: "chips", holds: "settings for a Chip's Challenge pack" },
  ccx: { game: "chips", holds: "credits for a Chip's Challenge pack" },
  lurd: { game: "sokoban", holds: "Sokoban moves" },
};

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
  return files.flatMap((file) => attempt(problems, () => expand(file)) ?? []);
}

function isLevels(source: Source): source is Levels {
  return source.kind === "levels";
}

/** A README may show a board without being a pack, so it is read only if nothing else has levels. */
function readSources(files: NamedFile[], reading: Reading): Source[] {
  const read = (file: NamedFile): Source[] => {
    if (reading.budget.left < 0) return [];
    const source = attempt(reading.problems, () => recognise(file, { ...reading, file: file.name }));
    return source ? [source] : [];
  };
  const isReadme = ({ name }: NamedFile): boolean =>
    /^(read[ _-]?me|liesmich|licen[cs]e|copying)$/i.test(stem(name));
  const sources = files.filter((file) => !isReadme(file)).flatMap(read);
  const found = sources.some(isLevels);
  const skip = ({ name }: NamedFile): Source[] => [
    { kind: "stray", file: name, reason: "it is for people to read" },
  ];
  return [...sources, ...files.filter(isReadme).flatMap(found ? skip : read)];
}

/** Chip text files that follow one another are one pack, in natural name order. */
function sortChipText(sources: Source[]): Source[] {
  const runs: Levels[][] = [];
  for (const levels of sources.filter(isLevels)) {
    const run = runs.at(-1);
    if (levels.isChipText && run?.[0].isChipText) run.push(levels);
    else runs.push([levels]);
  }
  const sorted = runs.flatMap((run) => run.sort((first, second) => compareNames(first.file, second.file)));
  return [...sorted, ...sources.filter((source) => !isLevels(source))];
}

function whyNoLevels(source: Exclude<Source, Levels>): string {
  if (source.kind === "stray") return `not a level pack: ${source.reason}`;
  if (source.kind === "dac") return `these settings need their pack, ${quoted(source.dac.packName)}`;
  return `the file holds ${SIDE_FILES[source.kind].holds}, but no levels; give it together with its pack`;
}

function failure(files: NamedFile[], sources: Source[], problems: Problem[]): InputError {
  const errors = problems.filter(({ severity }) => severity === "error");
  const others = sources.flatMap((source) =>
    isLevels(source) ? [] : [{ file: source.file, message: whyNoLevels(source) }],
  );
  const reasons = (errors.length > 0 ? errors : others).slice(0, 20);
  return new InputError(
    ...(reasons.length > 0 ? reasons : [{ file: files[0]?.name, message: "there are no level files" }]),
  );
}

function requireOneGame([first, ...rest]: Levels[]): void {
  const other = rest.find(({ pack }) => pack.game !== first.pack.game || pack.game === "custom");
  if (!other) return;
  const games = `this is ${GAMES[other.pack.game]}, and ${baseName(first.file)} is ${GAMES[first.pack.game]}`;
  throw new InputError({ file: other.file, message: `one pack cannot mix games: ${games}` });
}

function reportSkipped(sources: Source[], game: Pack["game"], problems: Problem[]): void {
  for (const source of sources) {
    if (isLevels(source) || (source.kind !== "stray" && SIDE_FILES[source.kind].game === game)) continue;
    const reason = source.kind === "stray" ? source.reason : `it holds ${SIDE_FILES[source.kind].holds}`;
    problems.push({ severity: "warning", file: source.file, message: `skipped: ${reason}` });
  }
}

/** Each pack's credits stay in the notes, and its author with its levels. */
function joinCredits(packs: Pack[]): Credits {
  const [{ title, author, notes }] = packs;
  if (packs.length === 1) return { title, author, notes };
  const shared = packs.every((pack) => pack.author === author);
  for (const pack of packs) {
    if (!shared && pack.game !== "custom") for (const level of pack.levels) level.author ||= pack.author;
  }
  const all = packs.map((pack) => `${pack.title}\n${pack.notes}`).join("\n\n");
  return { title: "", author: shared ? author : "", notes: tidyNotes(all) };
}

function joinChips(packs: ChipsPack[], sources: Source[], options: OpenOptions, reading: Reading): ChipsPack {
  const all = chipsPackOf(
    packs.flatMap(({ levels }) => levels),
    packs[0].rules,
  );
  all.rules = applyChipsFiles(sources, all, options.rules, reading);
  if (options.frog)
    for (const level of all.levels) level.pathFrogs = level.textRules && options.frog === "path";
  if (packs.length === 1) return { ...packs[0], rules: all.rules };
  all.levels.forEach((level, index) => (level.number = index + 1));
  return { ...all, ...joinCredits(packs), usePasswords: packs.every(({ usePasswords }) => usePasswords) };
}

function join(packs: Pack[], sources: Source[], options: OpenOptions, reading: Reading): Pack {
  const [first] = packs;
  if (first.game === "custom") return first;
  if (first.game === "chips")
    return joinChips(
      packs.filter((pack) => pack.game === "chips"),
      sources,
      options,
      reading,
    );
  applySokobanFiles(sources, reading);
  const levels = packs.flatMap((pack) => (pack.game === "sokoban" ? pack.levels : []));
  return { game: "sokoban", ...joinCredits(packs), levels };
}

/** The file's name, or that of the folder or zip that several files share. */
function defaultTitle(packs: Levels[]): string {
  if (packs.length === 1) return stem(packs[0].file);
  const parts = packs[0].file.split("/").slice(0, -1);
  for (const { file } of packs) {
    const others = file.split("/").slice(0, -1);
    const differs = parts.findIndex((part, depth) => part !== others[depth]);
    if (differs >= 0) parts.length = differs;
  }
  const folder = parts.at(-1) ?? "";
  return stem(folder).replace(/^\.+$/, "") || `${stem(packs[0].file)} and ${packs.length - 1} more`;
}

function changesNothing(pack: Pack, { rules, frog }: OpenOptions): boolean {
  if (pack.game !== "chips") return true;
  const sameFrogs =
    !frog || pack.levels.every((level) => !level.textRules || level.pathFrogs === (frog === "path"));
  return sameFrogs && (!rules || rules === pack.rules);
}

/** Past the limit, errors are kept before warnings, and the rest are counted. */
function shorten(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_PROBLEMS) return problems;
  const ranked = ["error", "warning"].flatMap((wanted) =>
    problems.filter(({ severity }) => severity === wanted),
  );
  const message = `${counted(problems.length - MAX_PROBLEMS, "more problem")} not listed`;
  return [...ranked.slice(0, MAX_PROBLEMS), { severity: ranked[MAX_PROBLEMS].severity, message }];
}

/** Packs are joined in the order given. Throws InputError if no level can be used. */
export function openPack(files: NamedFile[], options: OpenOptions = {}): OpenedPack {
  if (files.length > MAX_FILES)
    throw new InputError({ message: `the input has more than ${MAX_FILES} files` });
  const problems: Problem[] = [];
  const reading = startReading("", problems);
  const wanted = files.length === 1 ? files : files.filter(({ name }) => !isClutter(name));
  const members = unzipAll(wanted, 0, { bytes: MAX_BYTES, files: MAX_FILES }, problems);
  const sources = sortChipText(readSources(members, reading));
  const packs = sources.filter(isLevels);
  if (packs.length === 0 || reading.budget.left < 0) throw failure(files, sources, problems);
  requireOneGame(packs);

  const [first] = packs;
  reportSkipped(sources, first.pack.game, problems);
  const alone = sources.filter(({ kind }) => kind !== "stray").length === 1;
  const cartridge = alone && changesNothing(first.pack, options) ? first.cartridge : undefined;
  const pack = join(
    packs.map((levels) => levels.pack),
    sources,
    options,
    reading,
  );
  if (pack.game !== "custom" && pack.levels.length > MAX_LEVELS) {
    throw new InputError({ message: `the input has more than ${MAX_LEVELS} levels` });
  }
  pack.title ||= options.name || defaultTitle(packs);
  return {
    pack,
    problems: shorten(problems),
    ...(cartridge && { cartridge }),
    ...(alone && first.places && { places: first.places }),
  };
}
