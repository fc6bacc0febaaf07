/** Adding, claiming and removing sets of solutions. None of it touches the wins that were played here. */
import { batch } from "@preact/signals";
import { digest } from "./level-key.ts";
import type { ShelfPack } from "./packs.ts";
import type { SolutionSet } from "./solution-set.ts";
import type { Store } from "./store.ts";

export interface KeptSet extends SolutionSet {
  id: string;
  /** When it was added. */
  time: number;
}

/** A new set is to watch. One that comes again stays as it is. */
export async function addSet(store: Store, id: string, set: SolutionSet): Promise<void> {
  if (store.read("solutions", id)) return;
  // `write` would copy the whole set first.
  const time = Math.max(Date.now(), (store.record(`solutions/${id}`)?.time ?? 0) + 1);
  await store.offer(`solutions/${id}`, { time, value: set });
}

export async function setMine(store: Store, ids: string[], isMine: boolean): Promise<void> {
  await Promise.all(batch(() => ids.map((id) => store.write("mine", id, isMine))));
}

/** A progress file carries no removals, but it does carry that the set is no longer the player's. */
export async function removeSet(store: Store, id: string): Promise<void> {
  await Promise.all(batch(() => [store.write("mine", id, false), store.write("solutions", id, null)]));
}

/** Those with a solution for any level of the pack, under any rules, oldest first. */
export function setsFor(store: Store, { keys }: Pick<ShelfPack, "keys">): KeptSet[] {
  const levels = new Set(keys);
  return store
    .all("solutions")
    .map(([key, { time, value }]) => ({
      ...(value as SolutionSet),
      id: key.slice("solutions/".length),
      time,
    }))
    .filter(({ wins }) => wins.some(({ level }) => levels.has(level)));
}

/** Names each solution of these sets by its level and its digest. */
export function solutionNames(sets: SolutionSet[]): Set<string> {
  return new Set(sets.flatMap(({ wins }) => wins.map(({ level, stored }) => `${level}/${stored}`)));
}

/** How many of a cartridge's solutions and saved games are in no set. */
export function countUnlisted({ cartridge, keys }: ShelfPack, sets: SolutionSet[]): number {
  const listed = solutionNames(sets);
  return cartridge.levels.flatMap(({ solutions }, index) =>
    solutions.filter(({ data }) => !listed.has(`${keys[index]}/${digest(data)}`)),
  ).length;
}

/** Sets to watch are of no use without a pack. The player's own stay, as all results do. */
export async function removeUnwatchable(store: Store, packs: ShelfPack[]): Promise<void> {
  const used = new Set(setsFor(store, { keys: packs.flatMap(({ keys }) => keys) }).map(({ id }) => id));
  const unused = store.idsOf("solutions").filter((id) => !used.has(id) && !store.read("mine", id));
  await Promise.all(unused.map((id) => store.write("solutions", id, null)));
}
