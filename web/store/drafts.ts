/** The editor's drafts in IndexedDB, one record a pack. What cannot be stored is held until the page closes. */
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
}

export const DRAFTS = createStore("tilecart-drafts", "drafts");
export const unstored = new Map<string, Draft>();

addEventListener("beforeunload", (event) => {
  if (unstored.size === 0) return;
  event.preventDefault();
  event.returnValue = true;
});

export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The newest draft comes first. */
export async function listDrafts(): Promise<Draft[]> {
  const read = async (): Promise<[string, Draft][]> => entries<string, Draft>(DRAFTS);
  const late = new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, []));
  const stored = await Promise.race([read().catch(() => []), late]);
  return [...new Map([...stored, ...unstored]).values()].sort(
    (first, second) => second.updated - first.updated,
  );
}

/** The draft gets a new id, so that it replaces nothing. */
export async function addDraft(content: Omit<Draft, "id">): Promise<void> {
  const draft = { ...content, id: randomName() };
  unstored.set(draft.id, draft);
  const store = async (): Promise<void> => {
    await set(draft.id, draft, DRAFTS);
    if (unstored.get(draft.id) === draft) unstored.delete(draft.id);
  };
  await Promise.race([store().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

export async function deleteDraft(id: string): Promise<void> {
  if (!unstored.delete(id)) return del(id, DRAFTS);
  await (async () => del(id, DRAFTS))().catch(() => {});
}
