/** What one file of an input turns out to be, and what games share in joining such files. */
import type { Cartridge } from "../../vm/types.ts";
import { baseName, stem } from "../io/files.ts";
import { MAX_AUTHOR } from "../io/limits.ts";
import { InputError, type Problem } from "../io/problem.ts";
import { tidyNotes } from "../io/text.ts";
import { counted } from "../io/wording.ts";
import type { Credits, Pack } from "./pack.ts";
import { type Reading, spend } from "./reading.ts";

export interface LevelFile<P extends Pack = Pack> {
  kind: "levels";
  file: string;
  pack: P;
  /** Its format has one level to a file, so such files in a row are one pack, in natural name order. */
  isOneLevel?: boolean;
  cartridge?: Cartridge;
  /** The file's levels in order, with null for each that was too broken to keep. */
  places?: (P["levels"][number] | null)[];
  /** How many files of one level each come just before it, and were too broken to keep. */
  brokenBefore?: number;
  /** What to say of a level that is null among `places`, if it need not be broken. */
  gapCause?: string;
  gathered?: Gathering;
}

/** How a game's `gather` made a level file of several. */
export interface Gathering {
  from: SideFile[];
  problems: Problem[];
  /** No file lists the levels, so they may instead be solutions for a pack that is not among the input. */
  isLoose?: boolean;
  /** Levels among the input were skipped. */
  hasUnused?: boolean;
}

/** Solutions, settings or credits. Each game adds what it has read from the file. */
export interface SideFile {
  kind: "side";
  file: string;
  game: string;
  /** For messages, such as "Sokoban moves". */
  holds: string;
  /** The game's `readSolutions` reads it. */
  hasSolutions?: boolean;
  /** What to say if it comes with no pack, where there is more to say than that. */
  whyUseless?: string;
  /** What is wrong with it, where that must stop its pack too. */
  fault?: Problem;
  /** The name of its pack's file, if it states one. */
  packName?: string;
  /** The `file` of the level file that it is for, if `gather` has found that. */
  packFile?: string;
  /** The levels that it is for, if it tells them so. */
  passwords?: LevelPassword[];
}

export interface LevelPassword {
  number: number;
  password: string;
}

export function passwordKey({ number, password }: LevelPassword): string {
  return `${number} ${password}`;
}

export interface StrayFile {
  kind: "stray";
  file: string;
  reason: string;
  /** It is part of a pack of a known kind that cannot be played. Such a pack is named once, not for each file. */
  isUnsupported?: boolean;
}

/** A pack, and the files that it was joined from. */
export interface JoinedPack<P extends Pack = Pack> {
  pack: P;
  /** In the pack's order. Their levels have the numbers that those files gave them. */
  parts?: LevelFile<P>[];
}

export function partsOf<P extends Pack>({ pack, parts }: JoinedPack<P>): LevelFile<P>[] {
  return parts ?? [{ kind: "levels", file: "", pack }];
}

/** The levels of some files in order, with null for each that was too broken to keep. */
export function placesOf<P extends Pack>(parts: LevelFile<P>[]): (P["levels"][number] | null)[] {
  return parts.flatMap(({ pack, places = pack.levels, brokenBefore = 0 }) => [
    ...Array<null>(parts.length > 1 ? brokenBefore : 0).fill(null),
    ...places,
  ]);
}

/** Each level's number in the input, from 1. A level that was left out keeps its number, so there may be gaps. */
export function levelNumbers<P extends Pack>(joined: JoinedPack<P>): number[] {
  return placesOf(partsOf(joined)).flatMap((level, place) => (level ? place + 1 : []));
}

/** The level that has this number in the input, counted from 1 among those that were kept. */
export function levelNumbered(joined: JoinedPack, number: number, file?: string): number {
  const level = levelNumbers(joined).indexOf(number) + 1;
  if (level > 0) return level;
  const count = placesOf(partsOf(joined)).length;
  const [{ gapCause = "is broken" }] = partsOf(joined);
  const hasGaps = count > joined.pack.levels.length;
  const extent = hasGaps ? `the last is ${count}` : `the pack has ${counted(count, "level")}`;
  const message =
    number <= count
      ? `level ${number} ${gapCause}, and was left out`
      : `there is no level ${number}: ${extent}`;
  throw new InputError({ file, message });
}

export type Source = LevelFile | SideFile | StrayFile;

/**
 * Gives the means to find the pack that a side file goes with: the one of `name`, with or without its extension,
 * which by default is the side file's own. One in the same folder comes first. Letter case makes no difference.
 */
export function packFinder<File extends { file: string }>(
  packs: File[],
): (side: string, name?: string) => File | undefined {
  const inFolder = (file: string, name: string): string =>
    `${file.slice(0, -baseName(file).length)}/${name}`.toLowerCase();
  const named = new Map<string, File>();
  for (const pack of packs.toReversed()) {
    for (const name of [stem(pack.file), baseName(pack.file)])
      named.set(name.toLowerCase(), pack).set(inFolder(pack.file, name), pack);
  }
  return (side, name = stem(side)) => named.get(inFolder(side, name)) ?? named.get(name.toLowerCase());
}

/** Call before the levels each get a copy of `author`. Throws InputError past the limits. */
export function spendAuthor(reading: Reading, author: string, levelCount: number): void {
  if (author.length > MAX_AUTHOR)
    throw new InputError({ file: reading.file, message: `an author has more than ${MAX_AUTHOR} characters` });
  spend(reading, author.length * levelCount);
}

/** Each pack's credits stay in the notes, and its author with its levels. */
export function joinCredits(files: LevelFile[], reading: Reading): Credits {
  const packs = files.map(({ pack }) => pack);
  const [{ title, author, notes }] = packs;
  if (packs.length === 1) return { title, author, notes };
  const shared = packs.every((pack) => pack.author === author);
  for (const { file, pack } of shared ? [] : files) {
    spendAuthor({ ...reading, file }, pack.author, pack.levels.length);
    for (const level of pack.levels) level.author ||= pack.author;
  }
  const all = packs.map((pack) => `${pack.title}\n${pack.notes}`).join("\n\n");
  return { title: "", author: shared ? author : "", notes: tidyNotes(all) };
}
