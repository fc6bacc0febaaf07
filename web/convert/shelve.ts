/** Stores what a `Converter` has made. */
import type { Copy } from "../store/copies.ts";
import { putCopy } from "../store/packs.ts";
import { addSet } from "../store/set-keeping.ts";
import type { Store } from "../store/store.ts";
import type { Arrival, ConvertedPack } from "./converter.ts";
import type { FoundSet } from "./make-sets.ts";

interface Merger {
  merge(arrival: Arrival, offered: Uint8Array, stored: Uint8Array): Promise<Copy> | Copy;
}

export async function shelveSets(store: Store, found: FoundSet[]): Promise<void> {
  for (const { id, set } of found) if (set.wins.length > 0) await addSet(store, id, set);
}

export async function shelve(store: Store, converter: Merger, pack: ConvertedPack): Promise<void> {
  const { id, title, arrival, bytes, sets } = pack;
  if (bytes)
    await putCopy(store, id, (stored) =>
      stored ? converter.merge(arrival, bytes, stored) : { title, bytes },
    );
  await shelveSets(store, sets);
}
