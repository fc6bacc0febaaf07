/** A backend on `localStorage` or anything like it, with one item of JSON for each record. It keeps no packs or drafts. */
import { type Backend, memoryTable } from "./backend.ts";

export type ItemStorage = Pick<Storage, "length" | "key" | "getItem" | "setItem"> &
  Partial<Pick<Storage, "removeItem">>;

const NOWHERE: ItemStorage = { length: 0, key: () => null, getItem: () => null, setItem() {} };

/** A damaged item costs only itself. */
export function parseItem(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a storage, nothing lasts. The backend hears of no other tab until it is given `announce` and `listen`. */
export function storageBackend(storage: ItemStorage = NOWHERE, prefix: string = ""): Backend {
  const read = (key: string): unknown => parseItem(storage.getItem(prefix + key));
  return {
    records: async () =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length))
        .map((key) => [key, read(key)]),
    async updateRecords(changes) {
      // There are no transactions here. A failure stops the rest, and what is replaced is deleted last.
      for (const [key, change] of changes) {
        const stored = read(key);
        const changed = change(stored);
        if (changed === stored) continue;
        if (changed === undefined && storage.removeItem) storage.removeItem(prefix + key);
        else storage.setItem(prefix + key, JSON.stringify(changed ?? null));
      }
    },
    cartridges: memoryTable(),
    drafts: memoryTable(),
    announce() {},
    listen: () => () => {},
  };
}
