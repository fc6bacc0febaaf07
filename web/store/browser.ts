/** The page's store, kept in IndexedDB and shared with the other tabs. */
import { createStore, del, entries, get, update } from "idb-keyval";
import { kindOf, merge, STORE_VERSION, type StoreRecord } from "./records.ts";
import { PATIENCE_MS, Store } from "./store.ts";

const RECORDS = createStore("tilecart", "records");
const CARTRIDGES = createStore("tilecart-cartridges", "cartridges");
/** The journal is in localStorage, which unlike IndexedDB can still be written while the page closes. */
const JOURNAL = `tilecart-unsaved-${STORE_VERSION}`;

const otherTabs =
  typeof BroadcastChannel === "function" ? new BroadcastChannel(`tilecart-${STORE_VERSION}`) : null;
let isLeaving = false;
let hasAskedToPersist = false;

/** Without this a browser may clear the storage. Some ask the player, so it waits until there is something to lose. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export const store: Store = new Store({
  records: async () => entries<string, unknown>(RECORDS),
  updateRecord(key, change) {
    if (isLeaving) writeJournal();
    if (["best", "pack", "mine", "snapshot"].includes(kindOf(key))) askToPersist();
    return update(key, change, RECORDS);
  },
  cartridge: async (id) => get(id, CARTRIDGES),
  updateCartridge: (id, change) => update(id, change, CARTRIDGES),
  removeCartridge: (id) => del(id, CARTRIDGES),
  announce: (key, record) => otherTabs?.postMessage([key, record]),
});

function writeJournal(): void {
  if (store.unsaved.size === 0 || store.failure.peek() === "newer") return;
  try {
    const journal = new Map<string, StoreRecord>(JSON.parse(localStorage.getItem(JOURNAL) ?? "[]"));
    for (const [key, record] of store.unsaved) journal.set(key, merge(key, journal.get(key), record));
    localStorage.setItem(JOURNAL, JSON.stringify([...journal]));
  } catch {
    // The journal is only a second chance for writes that are already under way.
  }
}

function readJournal(): void {
  try {
    const journal = localStorage.getItem(JOURNAL) ?? "[]";
    localStorage.removeItem(JOURNAL);
    for (const [key, record] of JSON.parse(journal)) void store.offer(key, record);
  } catch {
    // Without localStorage there is no journal.
  }
}

export async function openStore(): Promise<void> {
  otherTabs?.addEventListener("message", ({ data: [key, record] }) => store.receive(key, record));
  const setLeaving = (now: boolean): void => void ((isLeaving = now) && writeJournal());
  addEventListener("pagehide", () => setLeaving(true));
  addEventListener("pageshow", () => setLeaving(false));
  document.addEventListener("visibilitychange", () => setLeaving(document.hidden));
  // Some browsers never answer. If the answer is only late, it is merged when it comes.
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true));
  if (await Promise.race([store.open(), late])) store.fail("blocked");
  if (store.failure.peek() !== "newer") readJournal();
}
