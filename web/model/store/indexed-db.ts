/** The backend of the site and of single-file games. */
import { createStore, del, entries, get, promisifyRequest, update } from "idb-keyval";
import type { Backend, News, Table } from "./backend.ts";
import { STORE_VERSION } from "./records.ts";

/** Records that a player would miss. A game under way is not reason enough for a browser to ask anything. */
const PRECIOUS = /^(win|pack|mine)\/|\/snapshot-/;

/** Asking for thousands of records in one go holds up the page. Each answer asks for one more, in the same transaction. */
const READS_AT_ONCE = 500;

let hasAskedToPersist = false;

/** Without this a browser may clear the storage. Some ask the player, so it waits until there is something to lose. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

function table<Value>(database: string, name: string): Table<Value> {
  const store = createStore(database, name);
  return {
    entries: async () => entries<string, Value>(store),
    get: async (id) => get(id, store),
    async update(id, change) {
      askToPersist();
      await update(id, change, store);
    },
    remove: async (id) => del(id, store),
  };
}

/** `site` is added to every name, for a site that shares nothing with the others of its origin. */
export function indexedDbBackend(site: string): Backend {
  const records = createStore(`tilecart${site}`, "records");
  const tabs =
    typeof BroadcastChannel === "function" ? new BroadcastChannel(`tilecart-${STORE_VERSION}${site}`) : null;
  return {
    records: async () => entries<string, unknown>(records),
    updateRecords: async (changes) =>
      records("readwrite", (store) => {
        let failure: unknown;
        const waiting = changes.entries();
        function readNext(): void {
          const next = waiting.next();
          if (next.done) return;
          const [key, change] = next.value;
          if (PRECIOUS.test(key)) askToPersist();
          const reading = store.get(key);
          reading.onsuccess = () => {
            try {
              const changed = change(reading.result);
              if (changed === undefined) store.delete(key);
              else if (changed !== reading.result) store.put(changed, key);
              readNext();
            } catch (error) {
              failure = error;
              store.transaction.abort();
            }
          };
        }
        for (let started = 0; started < READS_AT_ONCE; started++) readNext();
        return promisifyRequest<void>(store.transaction).catch((error) => Promise.reject(failure ?? error));
      }),
    cartridges: table(`tilecart-cartridges${site}`, "cartridges"),
    drafts: table(`tilecart-drafts${site}`, "drafts"),
    announce: (news) => tabs?.postMessage(news),
    listen(hear) {
      const onMessage = ({ data }: MessageEvent<News>): void => hear(data);
      tabs?.addEventListener("message", onMessage);
      return () => tabs?.removeEventListener("message", onMessage);
    },
  };
}
