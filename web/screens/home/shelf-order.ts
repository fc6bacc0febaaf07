/** Sorting and searching a long shelf. */
import { packTitle, type ShelfPack } from "../../model/pack.ts";
import type { Settings } from "../../model/settings.ts";
import type { Label } from "../pack/label.ts";
import { compareNames } from "../pack/results.ts";
import { levelsNamed, levelsOfPackNamed, nameTest } from "../pack/search.ts";

export const SHELF_ORDERS: [Settings["shelfOrder"], string][] = [
  ["added", "As added"],
  ["played", "Last played"],
  ["title", "Title"],
  ["solved", "Most solved"],
  ["size", "Most levels"],
];

type Sortable = Pick<Label, "title" | "count" | "solvedCount" | "lastPlayed">;

/** `packs` are in the order that they were added, which breaks ties. */
export function sortPacks<Pack extends Sortable>(packs: Pack[], order: Settings["shelfOrder"]): Pack[] {
  if (order === "title") return [...packs].sort((a, b) => compareNames(a.title, b.title));
  const weigh = {
    added: (): number => 0,
    played: ({ lastPlayed }: Pack): number => lastPlayed,
    solved: ({ solvedCount, count }: Pack): number => solvedCount / count,
    size: ({ count }: Pack): number => count,
  }[order];
  return [...packs].sort((a, b) => weigh(b) - weigh(a));
}

export interface Found {
  packs: ShelfPack[];
  /** The likeliest first, and no more than were asked for. */
  levels: { pack: ShelfPack; level: number }[];
  levelCount: number;
}

/** With no text, every pack is found, and no level. */
export function searchShelf(all: ShelfPack[], text: string, most: number): Found {
  if (!text || all.length === 0) return { packs: all, levels: [], levelCount: 0 };
  const matches = nameTest(text);
  const typed = text.toLowerCase();
  /** 2 for the very title, and 1 for one that the text goes on from. */
  const likeness = (pack: ShelfPack): number =>
    2 * Number(packTitle(pack).toLowerCase() === typed) +
    Number(typed.startsWith(`${packTitle(pack).toLowerCase()} `));
  const sorted = [...all].sort((one, other) => likeness(other) - likeness(one));
  let levelCount = 0;
  const levels = sorted.flatMap((pack) => {
    const inPack = levelsOfPackNamed(pack, text);
    const found = [...new Set([...inPack, ...levelsNamed(pack.cartridge.levels, text)])];
    levelCount += found.length;
    return found.slice(0, most).map((level) => {
      const isExact = pack.cartridge.levels[level - 1].title.toLowerCase() === typed;
      return { pack, level, merit: Number(isExact) + (inPack.includes(level) ? 1 + likeness(pack) : 0) };
    });
  });
  // "CCLP1 1" is a level, though the pack's title has both words.
  const isLevel = likeness(sorted[0]) === 1 && levelCount > 0;
  const packs = sorted.filter(
    (pack) => !isLevel && matches(`${packTitle(pack)} ${pack.cartridge.author} ${pack.cartridge.rom.name}`),
  );
  return { packs, levels: levels.sort((one, other) => other.merit - one.merit).slice(0, most), levelCount };
}
