/** The editor's drafts, one for each pack. What cannot be stored is held until the page closes. */
import { signal } from "@preact/signals";
import type { FolderState } from "../../tools/debug/live-build.ts";
import { type Backend, PATIENCE_MS } from "./store/backend.ts";
import { randomName } from "./store/records.ts";

export interface Draft {
  id: string;
  /** The revision changes with each write. */
  revision: string;
  /** The time of the last write, in milliseconds since 1970. */
  updated: number;
  /** The checksum of the pack that the draft began as, the id of the served folder that it came from, or 0. */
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
  /** For a draft of a served folder. */
  folder?: FolderState;
}

export type DraftChange = "written" | "deleted";

export class Drafts {
  /** The drafts as they were last listed, newest first, and why the stored ones may be missing. */
  readonly listed = signal<{ drafts: Draft[]; failure?: "late" | "blocked" }>({ drafts: [] });
  /** The drafts that the backend does not have yet. */
  readonly unstored = new Map<string, Draft>();

  constructor(private readonly backend: Backend) {}

  /** Follows what other tabs do to drafts. The result stops that. */
  listen(listener: (id: string, change: DraftChange) => void): () => void {
    return this.backend.listen(({ draft }) => draft && listener(...draft));
  }

  /** Waits only so long for the database. A later answer still reaches `listed`. */
  list(): Promise<Draft[]> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => show([], "late"), PATIENCE_MS);
      const show = (stored: [string, Draft][], failure?: "late" | "blocked"): void => {
        clearTimeout(timer);
        const drafts = [...new Map([...stored, ...this.unstored]).values()];
        this.listed.value = {
          drafts: drafts.sort((first, second) => second.updated - first.updated),
          failure,
        };
        resolve(drafts);
      };
      this.backend.drafts.entries().then(show, () => show([], "blocked"));
    });
  }

  /** The result is false, and nothing is written, if the stored draft is not the revision that this tab has `seen`. */
  async write(draft: Draft, seen?: string): Promise<boolean> {
    let isContested = false;
    await this.backend.drafts.update(draft.id, (stored) => {
      isContested = !!stored && stored.revision !== seen;
      return isContested ? stored! : draft;
    });
    if (isContested) return false;
    if (this.unstored.get(draft.id)?.revision === draft.revision) this.unstored.delete(draft.id);
    this.backend.announce({ draft: [draft.id, "written"] });
    return true;
  }

  /** The draft gets a new id, so that it replaces nothing. */
  async add(content: Omit<Draft, "id">): Promise<void> {
    const draft = { ...content, id: randomName() };
    this.unstored.set(draft.id, draft);
    await Promise.race([
      this.write(draft).catch(() => {}),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
  }

  async remove(id: string): Promise<void> {
    const wasHeld = this.unstored.delete(id);
    try {
      await this.backend.drafts.remove(id);
      this.backend.announce({ draft: [id, "deleted"] });
    } catch (error) {
      if (!wasHeld) throw error;
    }
    await this.list();
  }
}
