/** Sorts files, folders and zips into separate packs, each with the side files that belong to it. */
import { tryOrReport, type Reading, startReading } from "../game/reading.ts";
import { type LevelFile, packFinder, passwordKey, type SideFile, type Source } from "../game/sources.ts";
import { gameOf, GAMES } from "../games/index.ts";
import { compareNames, folderOf, type NamedFile, stem } from "../io/files.ts";
import { MAX_EXPANSION } from "../io/limits.ts";
import { append } from "../io/lists.ts";
import type { Problem } from "../io/problem.ts";
import {
  isFailedPack,
  joinSources,
  type OpenedPack,
  type OpenOptions,
  readSources,
  shorten,
  unpackInput,
  whyNoLevels,
} from "./open.ts";
import { recognise } from "./recognise.ts";

export interface SplitPack extends OpenedPack {
  /** Its file, or the folder of its one-level files. */
  source: string;
  /** All that it was made from. A zip's members are named as if it were a folder. */
  files: NamedFile[];
  /** Given if its files may instead be solutions for another pack: those files as side files. */
  asSides?: SplitPacks["sides"];
}

export interface SplitPacks {
  packs: SplitPack[];
  /** Every side file that could be read. One that is for none of the packs has the warning that says so. */
  sides: { file: NamedFile; side: SideFile; problems: Problem[]; warning?: Problem }[];
  /** Of the files that are part of no pack. An error is a pack or side file that could not be read. */
  problems: Problem[];
}

interface Group {
  file: string;
  game: string;
  sources: Source[];
  passwords: Set<string>;
}

/** How many packs with one level's number and password are weighed for a file that is named after none. */
const MAX_RIVALS = 16;
/** How many refused files may each use up the limit of expansion, before the rest is refused too. */
const MAX_OVERRUNS = 3;
const MAX_NAME_ENDINGS = 4;

function groupLevels(files: LevelFile[]): Group[] {
  const byPlace = new Map<string, LevelFile[]>();
  const placeOf = ({ pack, file }: LevelFile): string => `${pack.game}/${folderOf(file)}`;
  // A format for many levels may have just one. Beside larger packs, such a file is a pack too.
  const withPacks = new Set(files.filter(({ places = [] }) => places.length > 1).map(placeOf));
  const withLevels = new Set(files.filter(({ isOneLevel }) => isOneLevel).map(placeOf));
  /** In a format of one level to a file, a folder of levels takes those of the folders in it. */
  function outermost(file: LevelFile): string {
    const parts = placeOf(file).split("/");
    const above = parts.map((_, depth) => parts.slice(0, depth + 1).join("/"));
    return above.find((place) => withLevels.has(place)) ?? placeOf(file);
  }
  files.forEach((file, index) => {
    const isLevel = file.places?.length === 1 && !file.gathered && !withPacks.has(placeOf(file));
    append(byPlace, file.isOneLevel ? outermost(file) : isLevel ? placeOf(file) : `${index}`, file);
  });
  return [...byPlace].map(([place, members]) => {
    const [{ file, pack }] = members;
    if (members.length > 1) for (const member of members) member.isOneLevel = true;
    const inOrder = members.toSorted((one, other) => compareNames(one.file, other.file));
    const passwords = inOrder.flatMap(({ pack }, index) =>
      pack.levels
        .flatMap((level) => gameOf(pack).passwordOf?.(level) ?? [])
        .map((own) => (members.length > 1 ? { ...own, number: index + 1 } : own)),
    );
    return {
      file: members.length > 1 ? place.slice(pack.game.length + 1) : file,
      game: pack.game,
      sources: [...members],
      passwords: new Set(passwords.map(passwordKey)),
    };
  });
}

/** The stem, and then without one ending after another: "CCLP1-ms.dac", "CCLP1-ms", "CCLP1". */
function namesIn(file: string): string[] {
  const name = stem(file);
  const cuts = [...name.matchAll(/[-_. ]/g)].slice(-MAX_NAME_ENDINGS).reverse();
  return [name, ...cuts.map(({ index }) => name.slice(0, index))];
}

/** Gives the means to find a side file's pack among those of its game. `unread` has the stems of broken packs. */
function ownerFinder(groups: Group[], unread: Set<string>): (side: SideFile) => Group | undefined {
  const findNamed = packFinder(groups);
  const [byFolder, byPassword] = [new Map<string, Group[]>(), new Map<string, Group[]>()];
  for (const group of groups) {
    append(byFolder, folderOf(group.sources[0].file), group);
    for (const key of group.passwords) append(byPassword, key, group);
  }
  const alone = (among: Group[] = []): Group | undefined => (among.length === 1 ? among[0] : undefined);
  const byFile = new Map(groups.flatMap((group) => group.sources.map(({ file }) => [file, group])));
  return ({ file, packFile, packName, passwords = [] }) => {
    if (packFile) return byFile.get(packFile);
    if (packName) return findNamed(file, packName);
    const name = namesIn(file).find((one) => findNamed(file, one) ?? unread.has(one.toLowerCase()));
    const namesake = name === undefined ? undefined : findNamed(file, name);
    if (name !== undefined && !namesake) return undefined;
    const keys = passwords.map(passwordKey);
    const votes = new Map<Group, number>();
    for (const key of keys) {
      const holders = new Set(byPassword.get(key)?.slice(0, MAX_RIVALS));
      if (namesake?.passwords.has(key)) holders.add(namesake);
      for (const group of holders) votes.set(group, (votes.get(group) ?? 0) + 1);
    }
    let owner = namesake;
    for (const [group, count] of votes) if (count > (votes.get(owner!) ?? 0)) owner = group;
    if (owner || keys.length > 0) return owner;
    return alone(byFolder.get(folderOf(file))) ?? alone(groups);
  };
}

function leftOver(source: Exclude<Source, LevelFile>): Problem {
  const { file } = source;
  if (source.kind === "side" && source.fault) return source.fault;
  if (source.kind === "side")
    return { severity: "warning", file, message: `skipped: it holds ${source.holds} for none of the packs` };
  if (source.isUnsupported) return { severity: "error", file, message: source.reason };
  if (isFailedPack(source)) return { severity: "error", file, message: whyNoLevels(source) };
  return { severity: "warning", file, message: `skipped: ${source.reason}` };
}

/**
 * A pack that cannot be read is reported, and the rest go on. `onProgress` counts the files read.
 * Throws InputError only for too many files or an unknown encoding.
 */
export function splitPacks(
  files: NamedFile[],
  options: OpenOptions = {},
  onProgress?: (done: number, total: number) => void,
): SplitPacks {
  const problems: Problem[] = [];
  const members = unpackInput(files, options, problems);
  const { budget, encoding } = startReading("", [], options.encoding);
  let refundable = MAX_OVERRUNS * MAX_EXPANSION;
  /** What a failure has spent is given back, so that it costs the others nothing. */
  function tried<Made>(reading: Reading, work: () => Made): Made | undefined {
    const before = budget.left;
    const made = tryOrReport(reading.problems, work);
    if (made !== undefined) return made;
    for (const problem of reading.problems) problems.push(problem);
    refundable -= Math.min(before - budget.left, MAX_EXPANSION);
    if (refundable >= 0) budget.left = before;
    return undefined;
  }

  const origins = new Map<Source, { file: NamedFile; problems: Problem[] }>();
  const unread = new Set<string>();
  let done = 0;
  const sources = readSources(members, { file: "", problems, budget, encoding }, false, (file) => {
    const reading: Reading = { file: file.name, problems: [], budget, encoding };
    const source = tried(reading, () => recognise(file, reading));
    if (source) origins.set(source, { file, problems: reading.problems });
    if (!source || (source.kind === "stray" && leftOver(source).severity === "error"))
      unread.add(stem(file.name).toLowerCase());
    onProgress?.(++done, members.length);
    return source;
  });

  const groups = groupLevels(sources.filter((source) => source.kind === "levels"));
  const finders = new Map(
    GAMES.map(({ id }) => [
      id,
      ownerFinder(
        groups.filter(({ game }) => game === id),
        unread,
      ),
    ]),
  );
  const sides: SplitPacks["sides"] = [];
  for (const source of sources) {
    if (source.kind === "levels") continue;
    const owner = source.kind === "side" && finders.get(source.game)?.(source);
    if (owner) owner.sources.push(source);
    const warning = owner ? undefined : leftOver(source);
    if (warning) problems.push(warning);
    if (source.kind === "side") sides.push({ ...origins.get(source)!, side: source, warning });
  }
  const packs = groups.flatMap(({ file, sources }): SplitPack[] => {
    const [first] = sources;
    const gathered = first.kind === "levels" ? first.gathered : undefined;
    const members = [...(gathered?.from ?? [first]), ...sources.slice(1)];
    const read = members.map((source) => origins.get(source)!);
    const asSides = gathered?.isLoose
      ? members.map((side, index) => ({ ...read[index], side: side as SideFile }))
      : undefined;
    const reading: Reading = { file, problems: read.flatMap((one) => one.problems), budget, encoding };
    const opened = tried(reading, () => joinSources(sources, reading, options));
    return opened ? [{ ...opened, source: file, files: read.map((one) => one.file), asSides }] : [];
  });
  return { packs, sides, problems: shorten(problems) };
}
