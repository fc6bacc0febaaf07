/** The orders that a long shelf can be put in. */
import type { ShelfPack } from "../../model/pack.ts";
import { Progress } from "../../model/progress.ts";
import type { Settings } from "../../model/settings.ts";
import { compareNames } from "../pack/results.ts";

export const SHELF_ORDERS: [Settings["shelfOrder"], string][] = [
  ["added", "As added"],
  ["played", "Last played"],
  ["title", "Title"],
  ["solved", "Most solved"],
  ["size", "Most levels"],
];

/** `packs` are in the order that they were added, which breaks ties. */
export function sortPacks(
  packs: ShelfPack[],
  order: Settings["shelfOrder"],
  progressIn: (pack: ShelfPack) => Progress,
): ShelfPack[] {
  if (order === "title") return [...packs].sort((a, b) => compareNames(a.cartridge.title, b.cartridge.title));
  const weigh = {
    added: (): number => 0,
    played: (pack: ShelfPack): number => progressIn(pack).lastPlayed,
    solved: (pack: ShelfPack): number => progressIn(pack).solvedCount / pack.keys.length,
    size: ({ keys }: ShelfPack): number => keys.length,
  }[order];
  return packs
    .map((pack) => ({ pack, weight: weigh(pack) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ pack }) => pack);
}
