/**
 * Keeps records in memory, where screens read them at once, and in IndexedDB, where they last.
 * When the browser refuses to store, play goes on from memory and `storageWarning` says why.
 */
import { createStore, del, entries, get, set, update } from "idb-keyval";
import {
  type Kind,
  kindOf,
  merge,
  readRecord,
  STORE_VERSION,
  type StoreRecord,
  type Values,
} from "./records.ts";

const RECORDS = createStore("tilecart", "records");
const CARTRIDGES = createStore("tilecart-cartridges", "cartridges");
/** The journal is in localStorage, which unlike IndexedDB can still be written while the page closes. */
const JOURNAL = `tilecart-unsaved-${STORE_VERSION}`;
/** How long a database may take to answer. */
export const PATIENCE_MS = 4000;
const WARNINGS = {
  blocked: "This browser blocks storage, so progress may be lost when this tab closes.",
  full: "This browser's storage is full, so new progress may be lost when this tab closes.",
  newer: "A newer Tilecart wrote the saved progress. It is left alone, and nothing new is saved.",
};

const records = new Map<string, StoreRecord>();
const unsaved = new Set<string>();
/** Only the cartridges that could not be stored are held in memory. */
const heldCartridges = new Map<string, Uint8Array>();
const otherTabs =
  typeof BroadcastChannel === "function" ? new BroadcastChannel(`tilecart-${STORE_VERSION}`) : null;
/** Writing is off until the database has been read, and for good if a newer release wrote it. */
let mayWrite = false;
let failure: keyof typeof WARNINGS | undefined;
let leaving = false;
let listener: StoreListener;

export interface StoreListener {
  onWarning: (message: string) => void;
  /** A record has arrived from another tab. */
  onChange: (kind: string) => void;
}

export function storageWarning(): string | undefined {
  return failure && WARNINGS[failure];
}

function report(cause: keyof typeof WARNINGS): void {
  if (failure) return;
  failure = cause;
  listener.onWarning(WARNINGS[cause]);
}

/** The result is true if the work was done. */
async function tryToStore(work: () => Promise<void>): Promise<boolean> {
  if (!mayWrite) return false;
  try {
    await work();
    return true;
  } catch (error) {
    report((error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked");
    return false;
  }
}

/** The result is true if the offered record replaced the one in memory, or is the first with its key. */
function remember(key: string, offered: unknown): boolean {
  const record = readRecord(key, offered);
  if (!record || merge(key, records.get(key), record) !== record) return false;
  records.set(key, record);
  return true;
}

function writeJournal(): void {
  if (unsaved.size === 0 || failure === "newer") return;
  try {
    const journal = new Map<string, StoreRecord>(JSON.parse(localStorage.getItem(JOURNAL) ?? "[]"));
    for (const key of unsaved)
      journal.set(key, merge(key, journal.get(key), records.get(key) as StoreRecord));
    localStorage.setItem(JOURNAL, JSON.stringify([...journal]));
  } catch {
    // The journal is only a second chance for writes that are already under way.
  }
}

function readJournal(): void {
  try {
    const journal = localStorage.getItem(JOURNAL) ?? "[]";
    localStorage.removeItem(JOURNAL);
    for (const [key, record] of JSON.parse(journal)) void offer(key, record);
  } catch {
    // Without localStorage there is no journal.
  }
}

/** A record from any source is merged into the store. The result is true if the store took it. */
export async function offer(key: string, offered: unknown): Promise<boolean> {
  if (!remember(key, offered)) return false;
  // A later visit must not find a pack without its cartridge.
  if (kindOf(key) === "pack" && heldCartridges.has(key.slice("pack/".length))) return true;
  const record = records.get(key) as StoreRecord;
  unsaved.add(key);
  if (leaving) writeJournal();
  const stored = await tryToStore(() =>
    update(key, (old) => merge(key, readRecord(key, old), record), RECORDS),
  );
  if (stored && records.get(key) === record) unsaved.delete(key);
  otherTabs?.postMessage([key, record]);
  return true;
}

async function readAll(): Promise<void> {
  const stored = new Map(await entries<string, unknown>(RECORDS));
  failure = undefined;
  if (Number(stored.get("version")) > STORE_VERSION) return report("newer");
  for (const [key, record] of stored) remember(key, record);
  mayWrite = true;
  if (!stored.has("version")) void tryToStore(() => set("version", STORE_VERSION, RECORDS));
}

export async function openStore(given: StoreListener): Promise<void> {
  listener = given;
  otherTabs?.addEventListener("message", ({ data: [key, record] }) => {
    if (remember(key, record)) listener.onChange(kindOf(key));
  });
  const setLeaving = (now: boolean): void => void ((leaving = now) && writeJournal());
  addEventListener("pagehide", () => setLeaving(true));
  addEventListener("pageshow", () => setLeaving(false));
  document.addEventListener("visibilitychange", () => setLeaving(document.hidden));
  const opened = readAll().catch(() => report("blocked"));
  // Some browsers never answer. If the answer is only late, it is merged when it comes.
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true));
  if (await Promise.race([opened, late])) {
    failure = "blocked";
    void opened.then(() => listener.onChange("pack"));
  }
  if (failure !== "newer") readJournal();
}

export function read<Name extends Kind>(kind: Name, id: string = ""): Values[Name] | undefined {
  return (records.get(`${kind}/${id}`)?.value ?? undefined) as Values[Name] | undefined;
}

/** A write takes effect at once, and its promise ends when storing is done or has failed. Null removes the record. */
export async function write<Name extends Kind>(
  kind: Name,
  id: string,
  value: Values[Name] | null,
): Promise<void> {
  const key = `${kind}/${id}`;
  // The record must be newer than what it replaces, even if the clock has been set back.
  const time = Math.max(Date.now(), (records.get(key)?.time ?? 0) + 1);
  await offer(key, JSON.parse(JSON.stringify({ time, value })));
}

/** The records whose keys have one of the prefixes, oldest first, without removals. */
export function allRecords(...prefixes: string[]): [string, StoreRecord][] {
  const found: [string, StoreRecord][] = [];
  records.forEach((record, key) => {
    if (record.value !== null && prefixes.some((prefix) => key.startsWith(prefix))) found.push([key, record]);
  });
  return found.sort(([, a], [, b]) => a.time - b.time);
}

export function idsOf(kind: Kind): string[] {
  return allRecords(`${kind}/`).map(([key]) => key.slice(kind.length + 1));
}

export async function readCartridge(id: string): Promise<Uint8Array | undefined> {
  return heldCartridges.get(id) ?? get<Uint8Array>(id, CARTRIDGES);
}

export async function writeCartridge(id: string, title: string, bytes: Uint8Array): Promise<void> {
  if (await tryToStore(() => set(id, bytes, CARTRIDGES))) heldCartridges.delete(id);
  else heldCartridges.set(id, bytes);
  await write("pack", id, title);
}

export async function removeCartridge(id: string): Promise<void> {
  heldCartridges.delete(id);
  await write("pack", id, null);
  await tryToStore(() => del(id, CARTRIDGES));
}
