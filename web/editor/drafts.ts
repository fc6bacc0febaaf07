/**
 * Drafts in IndexedDB, one record a pack, written after every edit. A record is never replaced by a tab that
 * has not seen it. What cannot be stored is held in memory until the page closes.
 */
import { createStore, del, entries, set, update } from "idb-keyval";
import { encodeDraft } from "../../tools/edit/draft.ts";
import type { SaveFormat } from "../../tools/edit/exports.ts";
import type { EditablePack } from "../../tools/edit/level.ts";
import { toast } from "../ui/toast.ts";

export interface Draft {
  id: string;
  /** Changes with each write. */
  revision: string;
  /** In milliseconds since 1970. */
  updated: number;
  /** The checksum of the pack that the draft began as, or 0. */
  source: number;
  format: SaveFormat;
  /** The level that was edited last, from 0. */
  index: number;
  /** As `encodeDraft` gives them. They carry the version. */
  bytes: Uint8Array;
}

export type SaveState = "untouched" | "saving" | "saved" | "failed";

const STORE = createStore("tilecart-drafts", "drafts");
const TAB_KEY = "tilecart-draft";
const PATIENCE_MS = 4000;
const unstored = new Map<string, Draft>();

addEventListener("beforeunload", (event) => {
  if (unstored.size === 0) return;
  event.preventDefault();
  event.returnValue = true;
});

function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The newest first. */
export async function listDrafts(): Promise<Draft[]> {
  const read = async (): Promise<[string, Draft][]> => entries<string, Draft>(STORE);
  const late = new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, []));
  const stored = await Promise.race([read().catch(() => []), late]);
  return [...new Map([...stored, ...unstored]).values()].sort(
    (first, second) => second.updated - first.updated,
  );
}

export async function deleteDraft(id: string): Promise<void> {
  if (!unstored.delete(id)) return del(id, STORE);
  await (async () => del(id, STORE))().catch(() => {});
}

/** The draft that this tab has open, so that a reload comes back to it. "" is none. */
export function tabDraft(id?: string): string {
  try {
    if (id !== undefined) sessionStorage.setItem(TAB_KEY, id);
    return sessionStorage.getItem(TAB_KEY) ?? "";
  } catch {
    return "";
  }
}

/** Keeps one open pack's draft up to date. */
export class DraftKeeper {
  state: SaveState;
  onState: () => void = () => {};
  private id: string;
  private readonly source: number;
  /** The revision that this tab read or wrote last. */
  private seen?: string;
  private isWriting = false;

  constructor(source: number, draft?: Draft) {
    this.source = source;
    this.id = draft?.id ?? randomName();
    this.seen = draft?.revision;
    this.state = !draft ? "untouched" : unstored.has(draft.id) ? "failed" : "saved";
    tabDraft(draft?.id ?? "");
  }

  keep(pack: EditablePack, index: number, format: SaveFormat): void {
    const { id, source } = this;
    unstored.set(id, {
      id,
      revision: randomName(),
      updated: Date.now(),
      source,
      format,
      index,
      bytes: encodeDraft(pack),
    });
    tabDraft(id);
    if (this.state !== "failed") this.show("saving");
    if (!this.isWriting) void this.writeAll();
  }

  private show(state: SaveState): void {
    this.state = state;
    this.onState();
  }

  private async writeAll(): Promise<void> {
    this.isWriting = true;
    try {
      for (let draft = unstored.get(this.id); draft; draft = unstored.get(this.id)) await this.write(draft);
      this.show("saved");
    } catch {
      if (this.state !== "failed")
        toast("This browser will not store the draft. Save it as a file before you close the tab.", "error");
      this.show("failed");
    }
    this.isWriting = false;
  }

  private async write(draft: Draft): Promise<void> {
    let isContested = false;
    await update<Draft>(
      draft.id,
      (stored) => {
        isContested = !!stored && stored.revision !== this.seen;
        return isContested ? (stored as Draft) : draft;
      },
      STORE,
    );
    if (isContested) await this.fork(draft);
    this.seen = draft.revision;
    if (unstored.get(this.id)?.revision === draft.revision) unstored.delete(this.id);
  }

  private async fork(draft: Draft): Promise<void> {
    const id = randomName();
    await set(id, { ...draft, id }, STORE);
    unstored.set(id, { ...(unstored.get(draft.id) ?? draft), id });
    unstored.delete(draft.id);
    this.id = tabDraft() === draft.id ? tabDraft(id) : id;
    toast("Another tab has changed this draft. Both versions are kept, each as a draft of its own.");
  }
}
