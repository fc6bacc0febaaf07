/** What a pack on the shelf is, and how two copies of one merge. */
import { dequal } from "dequal";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import type { Cartridge, CartridgeLevel } from "../../vm/types.ts";
import { Run } from "./run.ts";
import type { Store } from "./store.ts";

/** A pack under one set of rules. */
export interface ShelfPack {
  /** Its name in addresses. */
  id: string;
  /** Its name in the store. Only that of the pack in the page differs from `id`. */
  name: string;
  cartridge: Cartridge;
  /** Each level's content key. */
  keys: string[];
}

/** Where neither text holds the other, both stay. */
function joinTexts(first: string, second: string, between: string): string {
  if (first.includes(second)) return first;
  return second.includes(first) ? second : first + between + second;
}

function joinCredits(first: Cartridge | CartridgeLevel, second: typeof first): object {
  return {
    title: first.title || second.title,
    author: joinTexts(first.author, second.author, ", "),
    notes: joinTexts(first.notes, second.notes, "\n\n"),
  };
}

/** The solutions that only `others[index]` has go after each level's own. */
function withSolutionsOf(cartridge: Cartridge, others: (CartridgeLevel | undefined)[]): Cartridge {
  const levels = cartridge.levels.map((level, index) => {
    const known = new Set(level.solutions.map(({ data }) => data.join()));
    const more = others[index]?.solutions.filter(({ data }) => !known.has(data.join()));
    return more?.length ? { ...level, solutions: [...level.solutions, ...more] } : level;
  });
  return { ...cartridge, levels };
}

/** Joins two copies with the same levels. Of what a pack can have only one, such as a hint, the first's stays. */
export function joinCopies(first: Cartridge, second: Cartridge): Cartridge {
  const levels = withSolutionsOf(first, second.levels).levels.map((level, index) => {
    const other = second.levels[index] ?? level;
    const [password, hint] = [level.password || other.password, level.hint || other.hint];
    const story = !level.story?.length && other.story && { story: other.story };
    return { ...level, ...joinCredits(level, other), password, hint, ...story };
  });
  const lastLevel = first.lastLevel || second.lastLevel;
  const usePasswords = first.usePasswords && second.usePasswords;
  return { ...first, ...joinCredits(first, second), lastLevel, usePasswords, levels };
}

/** A pack that comes again keeps the title and rules that side files gave it. It has `usualRules` without any. */
export function addedAgain(added: Cartridge, stored: Cartridge, usualRules?: string): Cartridge {
  const keepsRules = added.rom.rules === usualRules && stored.rom.rules !== usualRules;
  return { ...joinCopies(added, stored), title: stored.title, rom: keepsRules ? stored.rom : added.rom };
}

function readable(bytes?: Uint8Array): Cartridge | undefined {
  try {
    return bytes && decodeCartridge(bytes);
  } catch {
    return undefined;
  }
}

/** If the shelf has a copy that can be read, `join` says what is stored. */
export async function putPack(
  store: Store,
  id: string,
  cartridge: Cartridge,
  join: (stored: Cartridge) => Cartridge,
): Promise<void> {
  const hasRecord = store.isStored(id) && store.read("pack", id) !== undefined;
  let [{ title }, isChanged] = [cartridge, true];
  await store.updateCartridge(id, (bytes) => {
    const stored = readable(bytes);
    const joined = stored ? join(stored) : cartridge;
    [title, isChanged] = [joined.title, !dequal(joined, stored)];
    return bytes && !isChanged ? bytes : encodeCartridge(joined);
  });
  if (isChanged || !hasRecord) await store.write("pack", id, title);
}

/** Stores a pack with its texts as they are. It takes over the solutions, run steps and place of its `old` version. */
export async function putVersion(
  store: Store,
  { id, keys, cartridge }: ShelfPack,
  old?: ShelfPack,
): Promise<void> {
  const oldLevels = new Map(old?.keys.map((key, index) => [key, old.cartridge.levels[index]]));
  const solved = withSolutionsOf(
    cartridge,
    keys.map((key) => oldLevels.get(key)),
  );
  await putPack(store, id, solved, (stored) => withSolutionsOf(solved, stored.levels));
  // A version that could not be stored must not cost the one that was.
  if (!old || old.id === id || (store.isStored(old.id) && !store.isStored(id))) return;
  const moved = (level: number): number =>
    keys.indexOf(old.keys[level - 1]) + 1 || Math.min(level, keys.length);
  new Run(store).repoint(old.id, ({ level, title }) => ({
    pack: id,
    level: moved(level),
    title: cartridge.levels[moved(level) - 1].title || title,
  }));
  const place = store.read("place", old.id);
  if (place) void store.write("place", id, { ...place, pack: id, level: moved(place.level) });
  await store.removeCartridge(old.id);
}
