/** An embedded player's store: in memory, and in the host's storage if it gives one. docs/storage.md has the layout. */
import type { StoreRecord } from "../store/records.ts";
import { Store } from "../store/store.ts";
import type { PlayerStorage } from "./api.ts";

const PREFIX = "tilecart/";
const NOWHERE: PlayerStorage = { length: 0, key: () => null, getItem: () => null, setItem() {} };

/** The players on this page. The browser tells only other tabs of a change. */
const open = new Map<Store, PlayerStorage | undefined>();

/** A damaged item costs only itself. */
function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

function storeIn(storage: PlayerStorage, announce: (key: string, record: StoreRecord) => void): Store {
  const read = (key: string): unknown => parse(storage.getItem(PREFIX + key));
  return new Store({
    records: async () =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((name) => name.startsWith(PREFIX))
        .map((name) => name.slice(PREFIX.length))
        .map((key) => [key, read(key)]),
    updateRecord: async (key, change) => storage.setItem(PREFIX + key, JSON.stringify(change(read(key)))),
    announce,
    // The host keeps the cartridge.
    cartridge: async () => undefined,
    updateCartridge: async () => {},
    removeCartridge: async () => {},
  });
}

/** The store follows the players that share its storage, here and in other tabs, until it is disconnected. */
export function connectStore(storage?: PlayerStorage): { store: Store; disconnect: () => void } {
  const store = storeIn(storage ?? NOWHERE, (key, record) => {
    for (const [other, its] of open) if (storage && its === storage) other.receive(key, record);
  });
  function onStorage({ storageArea, key, newValue }: StorageEvent): void {
    if (storageArea === storage && key?.startsWith(PREFIX))
      store.receive(key.slice(PREFIX.length), parse(newValue));
  }
  open.set(store, storage);
  addEventListener("storage", onStorage);
  return {
    store,
    disconnect(): void {
      open.delete(store);
      removeEventListener("storage", onStorage);
    },
  };
}
