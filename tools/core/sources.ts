/** What one file of an input turns out to be, and what games share in joining such files. */
import type { Cartridge } from "../../vm/types.ts";
import { stem } from "./file-names.ts";
import type { Credits, Pack } from "./pack.ts";
import { tidyNotes } from "./text.ts";

export interface LevelFile<P extends Pack = Pack> {
  kind: "levels";
  file: string;
  pack: P;
  /** Its format has one level to a file, so such files in a row are one pack, in natural name order. */
  isOneLevel?: boolean;
  cartridge?: Cartridge;
  /** The file's levels in order, with null for each that was too broken to keep. */
  places?: (P["levels"][number] | null)[];
}

/** Solutions, settings or credits. Each game adds what it has read from the file. */
export interface SideFile {
  kind: "side";
  file: string;
  game: string;
  /** For messages, such as "Sokoban moves". */
  holds: string;
  /** What to say if it comes with no pack, where there is more to say than that. */
  whyUseless?: string;
}

export interface StrayFile {
  kind: "stray";
  file: string;
  reason: string;
}

export type Source = LevelFile | SideFile | StrayFile;

/** The pack with the same name as a side file but for its extension; failing that, all of them. */
export function packsFor<File extends LevelFile>(file: string, packs: File[]): File[] {
  const namesake = packs.find((levels) => stem(levels.file).toLowerCase() === stem(file).toLowerCase());
  return namesake ? [namesake] : packs;
}

/** Each pack's credits stay in the notes, and its author with its levels. */
export function joinCredits(packs: Pack[]): Credits {
  const [{ title, author, notes }] = packs;
  if (packs.length === 1) return { title, author, notes };
  const shared = packs.every((pack) => pack.author === author);
  for (const pack of packs) {
    if (!shared) for (const level of pack.levels) level.author ||= pack.author;
  }
  const all = packs.map((pack) => `${pack.title}\n${pack.notes}`).join("\n\n");
  return { title: "", author: shared ? author : "", notes: tidyNotes(all) };
}
