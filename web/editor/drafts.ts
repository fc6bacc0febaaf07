/** Writes the open pack's draft after every edit. A draft is never replaced by a tab that has not seen it. */
import { set, update } from "idb-keyval";
import type { Pack } from "../../tools/core/pack.ts";
import { encodeDraft } from "../../tools/editor/draft.ts";
import { type Draft, DRAFTS, randomName, unstored } from "../store/drafts.ts";
import { toast } from "../ui/toast.ts";

export type SaveState = "untouched" | "saving" | "saved" | "failed";

const TAB_KEY = "tilecart-draft";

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

  keep(pack: Pack, index: number, format: string): void {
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
      DRAFTS,
    );
    if (isContested) await this.fork(draft);
    this.seen = draft.revision;
    if (unstored.get(this.id)?.revision === draft.revision) unstored.delete(this.id);
  }

  private async fork(draft: Draft): Promise<void> {
    const id = randomName();
    await set(id, { ...draft, id }, DRAFTS);
    unstored.set(id, { ...(unstored.get(draft.id) ?? draft), id });
    unstored.delete(draft.id);
    this.id = tabDraft() === draft.id ? tabDraft(id) : id;
    toast("Another tab has changed this draft. Both versions are kept, each as a draft of its own.");
  }
}
