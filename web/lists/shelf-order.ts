/** The orders that a long shelf can be put in. */
import type { ShelfPack } from "../store/packs.ts";
import { Progress } from "../store/progress.ts";
import type { Settings } from "../store/settings.ts";
import type { Store } from "../store/store.ts";
import { compareNames } from "./results.ts";

export const SHELF_ORDERS: [Settings["shelfOrder"], string][] = [
  ["added", "As added"],
  ["played", "Last played"],
  ["title", "Title"],
  ["solved", "Most solved"],
  ["size", "Most levels"],
];

/** `packs` are in the order that they were added, which breaks ties. */
export function sortPacks(packs: ShelfPack[], order: Settings["shelfOrder"], store: Store): ShelfPack[] {
  if (order === "title") return [...packs].sort((a, b) => compareNames(a.cartridge.title, b.cartridge.title));
  const weigh = {
    added: (): number => 0,
    played: ({ name }: ShelfPack): number => store.record(`place/${name}`)?.time ?? 0,
    solved: (pack: ShelfPack): number => new Progress(store, pack).solvedCount / pack.keys.length,
    size: ({ keys }: ShelfPack): number => keys.length,
  }[order];
  return packs
    .map((pack) => ({ pack, weight: weigh(pack) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ pack }) => pack);
}
