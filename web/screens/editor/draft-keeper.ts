/** Writes the open pack's draft after every edit. A draft is never replaced by a tab that has not seen it. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { FolderState } from "../../../tools/debug/live-build.ts";
import { encodeDraft, encodeSetAside } from "../../../tools/editor/draft.ts";
import { checksumsOf } from "../../../tools/editor/follow-folder.ts";
import type { PackDocument } from "../../../tools/editor/pack-document.ts";
import type { FileType } from "../../../tools/game/editing/model.ts";
import type { Pack } from "../../../tools/game/pack.ts";
import { crc32 } from "../../../vm/cartridge/container.ts";
import type { Draft, Drafts } from "../../model/drafts.ts";
import { randomName } from "../../model/store/records.ts";
import { toast } from "../../ui/toast.ts";

/** The last two are the doing of another tab. */
export type SaveState = "untouched" | "saving" | "saved" | "failed" | "deleted" | "overtaken";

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
  readonly state = signal<SaveState>("untouched");
  /** The pack that this draft put on the shelf, and so may replace. */
  shelfId?: string;
  /** The added pack that the editor was opened on, which it may replace if the designer agrees. */
  openedFrom?: string;
  source: number;
  folder?: FolderState;
  private id: string;
  /** The revision that this tab read or wrote last. */
  private seen?: string;
  private isWriting = false;

  constructor(
    private readonly drafts: Drafts,
    private readonly doc: PackDocument,
    private readonly format: ReadonlySignal<FileType>,
    draft?: Draft,
  ) {
    this.source = draft?.source ?? crc32(encodeDraft(doc.pack));
    this.id = draft?.id ?? randomName();
    this.seen = draft?.revision;
    this.shelfId = draft?.shelfId;
    this.folder = draft?.folder;
    if (draft) this.state.value = this.drafts.unstored.has(draft.id) ? "failed" : "saved";
    tabDraft(draft?.id ?? "");
    computed(() => doc.pack).subscribe(() => (doc.canUndo || doc.canRedo) && this.keep());
  }

  /** Whether the pack would be gone if the tab closed. */
  get isAtRisk(): boolean {
    return this.state.value === "failed" || this.state.value === "deleted";
  }

  /** The result stops the listening. */
  listen(): () => void {
    return this.drafts.listen((id, change) => {
      if (id !== this.id || this.drafts.unstored.has(id)) return;
      this.state.value = change === "deleted" ? "deleted" : "overtaken";
      if (change === "written") return;
      this.hold();
      toast("Another tab has deleted this draft. Your next edit keeps it again.", "error");
    });
  }

  /** Ties a new draft to the served folder that its pack is from. */
  comeFrom(folderId: number): void {
    this.source = folderId;
    this.folder = { levels: checksumsOf(this.doc.pack), saved: [] };
  }

  noteSaved(pack: Pack): void {
    if (!this.folder || this.state.value === "untouched") return;
    this.folder = { ...this.folder, saved: checksumsOf(pack) };
    this.keep();
  }

  keep(): void {
    this.hold();
    tabDraft(this.id);
    if (this.state.value !== "failed") this.state.value = "saving";
    if (!this.isWriting) void this.writeAll();
  }

  private hold(): void {
    const { id, source, shelfId, folder } = this;
    const { pack, index, setAside } = this.doc;
    const content = {
      bytes: encodeDraft(pack),
      setAside: encodeSetAside(pack, setAside),
      index,
      format: this.format.value.id,
    };
    this.drafts.unstored.set(id, {
      id,
      revision: randomName(),
      updated: Date.now(),
      source,
      shelfId,
      folder,
      ...content,
    });
  }

  private async writeAll(): Promise<void> {
    this.isWriting = true;
    try {
      for (let draft = this.drafts.unstored.get(this.id); draft; draft = this.drafts.unstored.get(this.id))
        await this.write(draft);
      this.state.value = "saved";
    } catch {
      if (this.state.value !== "failed")
        toast("This browser will not store the draft. Save it as a file before you close the tab.", "error");
      this.state.value = "failed";
    }
    this.isWriting = false;
  }

  /** If another tab has changed the draft, this tab's version becomes a draft of its own. */
  private async write(draft: Draft): Promise<void> {
    if (await this.drafts.write(draft, this.seen)) return void (this.seen = draft.revision);
    const id = randomName();
    // The pack on the shelf stays with the other tab's version.
    this.shelfId = this.seen = undefined;
    this.drafts.unstored.set(id, {
      ...(this.drafts.unstored.get(draft.id) ?? draft),
      id,
      shelfId: undefined,
    });
    this.drafts.unstored.delete(draft.id);
    this.id = tabDraft() === draft.id ? tabDraft(id) : id;
    toast("Another tab has changed this draft. Both versions are kept, each as a draft of its own.");
  }
}
