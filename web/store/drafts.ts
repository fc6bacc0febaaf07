/** The editor's drafts in IndexedDB, one record a pack. What cannot be stored is held until the page closes. */
import { signal } from "@preact/signals";
import { createStore, del, entries, set } from "idb-keyval";
import { PATIENCE_MS } from "./store.ts";

export interface Draft {
  id: string;
  /** The revision changes with each write. */
  revision: string;
  /** The time of the last write, in milliseconds since 1970. */
  updated: number;
  /** The checksum of the pack that the draft began as, or 0. */
  source: number;
  /** What Save offers first. */
  format: string;
  /** The level that was edited last, from 0. */
  index: number;
  /** The pack as `encodeDraft` gives it, with the format's version inside. */
  bytes: Uint8Array;
  /** Solutions that edits broke, as `encodeSetAside` gives them. */
  setAside?: [number, Uint8Array][];
  /** The pack that this draft put on the shelf. */
  shelfId?: string;
}

export type DraftChange = "written" | "deleted";

export const DRAFTS = createStore("tilecart-drafts", "drafts");
export const unstored = new Map<string, Draft>();
/** The drafts as they were last listed, newest first, and why the stored ones may be missing. */
export const draftList = signal<{ drafts: Draft[]; failure?: "late" | "blocked" }>({ drafts: [] });
const otherTabs = typeof BroadcastChannel === "function" ? new BroadcastChannel("tilecart-drafts") : null;

addEventListener("beforeunload", (event) => {
  if (unstored.size === 0) return;
  event.preventDefault();
  event.returnValue = true;
});

export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function tellOtherTabs(id: string, change: DraftChange): void {
  otherTabs?.postMessage([id, change]);
}

/** The result stops the listening. */
export function listenToOtherTabs(listener: (id: string, change: DraftChange) => void): () => void {
  const hear = ({ data: [id, change] }: MessageEvent): void => listener(id, change);
  otherTabs?.addEventListener("message", hear);
  return () => otherTabs?.removeEventListener("message", hear);
}

/** It waits only so long for the database. A later answer still reaches `draftList`. */
export function listDrafts(): Promise<Draft[]> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => show([], "late"), PATIENCE_MS);
    function show(stored: [string, Draft][], failure?: "late" | "blocked"): void {
      clearTimeout(timer);
      const drafts = [...new Map([...stored, ...unstored]).values()];
      draftList.value = { drafts: drafts.sort((first, second) => second.updated - first.updated), failure };
      resolve(drafts);
    }
    const read = async (): Promise<[string, Draft][]> => entries<string, Draft>(DRAFTS);
    read().then(show, () => show([], "blocked"));
  });
}

/** The draft gets a new id, so that it replaces nothing. */
export async function addDraft(content: Omit<Draft, "id">): Promise<void> {
  const draft = { ...content, id: randomName() };
  unstored.set(draft.id, draft);
  const store = async (): Promise<void> => {
    await set(draft.id, draft, DRAFTS);
    if (unstored.get(draft.id) === draft) unstored.delete(draft.id);
    tellOtherTabs(draft.id, "written");
  };
  await Promise.race([store().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

export async function deleteDraft(id: string): Promise<void> {
  const wasHeld = unstored.delete(id);
  try {
    await del(id, DRAFTS);
    tellOtherTabs(id, "deleted");
  } catch (error) {
    if (!wasHeld) throw error;
  }
  await listDrafts();
}
