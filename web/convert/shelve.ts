/** Stores what a `Converter` has made. */
import { batch } from "@preact/signals";
import type { Copy } from "../store/copies.ts";
import { type Listing, listPacks, storeCopy } from "../store/packs.ts";
import { addSet } from "../store/set-keeping.ts";
import type { Store } from "../store/store.ts";
import type { Arrival, ConvertedPack } from "./converter.ts";
import type { FoundSet } from "./make-sets.ts";

interface Merger {
  merge(arrival: Arrival, offered: Uint8Array, stored: Uint8Array): Promise<Copy> | Copy;
}

export async function shelveSets(store: Store, found: FoundSet[]): Promise<void> {
  const won = found.filter(({ set }) => set.wins.length > 0);
  await Promise.all(batch(() => won.map(({ id, set }) => addSet(store, id, set))));
}

export async function shelve(
  store: Store,
  converter: Merger,
  packs: ConvertedPack[],
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const listings: (Listing | undefined)[] = [];
  try {
    for (const [done, { id, title, arrival, bytes }] of packs.entries()) {
      onProgress?.(done, packs.length);
      if (!bytes) continue;
      listings.push(
        await storeCopy(store, id, (stored) =>
          stored ? converter.merge(arrival, bytes, stored) : { title, bytes },
        ),
      );
    }
  } finally {
    await listPacks(store, listings);
  }
  await shelveSets(
    store,
    packs.flatMap(({ sets }) => sets),
  );
}
