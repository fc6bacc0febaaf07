/** What a pack on the shelf is, and how it is stored. */
import { batch } from "@preact/signals";
import { dequal } from "dequal";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import type { Cartridge } from "../../vm/types.ts";
import { type Copy, readable, withSolutionsOf } from "./copies.ts";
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

export interface Listing {
  id: string;
  title: string;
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

/**
 * Stores a file that is made elsewhere, such as in a worker. If another tab has changed the pack by the time that
 * `make` is done, it is asked again. The result is for `listPacks`, and there is none if nothing has changed.
 */
export async function storeCopy(
  store: Store,
  id: string,
  make: (stored?: Uint8Array) => Promise<Copy> | Copy,
): Promise<Listing | undefined> {
  const isOnShelf = store.read("pack", id) !== undefined;
  const hasRecord = isOnShelf && store.isStored(id);
  let stored = isOnShelf ? await store.readCartridge(id).catch(() => undefined) : undefined;
  for (;;) {
    const before = stored;
    const { title, bytes } = await make(before);
    await store.updateCartridge(id, (now) => {
      stored = now && !dequal(now, before) ? now : before;
      return stored && stored !== before ? stored : bytes;
    });
    if (stored === before) return hasRecord && dequal(bytes, before) ? undefined : { id, title };
  }
}

/** Shows stored packs on the shelf, in this order. Screens follow only once, however many there are. */
export async function listPacks(store: Store, listings: (Listing | undefined)[]): Promise<void> {
  await Promise.all(
    batch(() => listings.flatMap((one, index) => (one ? store.write("pack", one.id, one.title, index) : []))),
  );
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
