/** An embedded player's backend: the host's storage, if it gives one. docs/storage.md has the layout. */
import type { Backend, News } from "../../model/store/backend.ts";
import { parseItem, storageBackend } from "../../model/store/web-storage.ts";
import type { PlayerStorage } from "./api.ts";

const PREFIX = "tilecart/";

/** The players on this page. The browser tells only other tabs of a change. */
const listeners = new Map<(news: News) => void, PlayerStorage | undefined>();

/** It follows the players that share its storage, here and in other tabs. */
export function hostBackend(storage?: PlayerStorage): Backend {
  return {
    ...storageBackend(storage, PREFIX),
    announce: (news) => listeners.forEach((its, hear) => storage && its === storage && hear(news)),
    listen(hear) {
      function onStorage({ storageArea, key, newValue, oldValue }: StorageEvent): void {
        if (storageArea !== storage || !key?.startsWith(PREFIX)) return;
        const record = parseItem(newValue) ?? { ...Object(parseItem(oldValue)), value: null };
        hear({ records: [[key.slice(PREFIX.length), record]] });
      }
      listeners.set(hear, storage);
      addEventListener("storage", onStorage);
      return () => {
        listeners.delete(hear);
        removeEventListener("storage", onStorage);
      };
    },
  };
}
