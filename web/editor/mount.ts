/** The level editor. It shows its first page or one open pack, and keeps a draft of each pack that is changed. */
import "./editor.css";
import "./panels.css";
import type { Ruleset } from "../../tools/core/game.ts";
import type { Pack } from "../../tools/core/pack.ts";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import type { FileType } from "../../tools/editor/model.ts";
import { PackDocument } from "../../tools/editor/pack-document.ts";
import { CARTRIDGE, fileTypes } from "../../tools/editor/saving.ts";
import { crc32 } from "../../vm/cartridge/container.ts";
import { h } from "../dom.ts";
import { PAGE_GAMES } from "../games/index.ts";
import type { PageGame } from "../games/page-game.ts";
import { loadGame } from "../roms.ts";
import { type Draft, listDrafts } from "../store/drafts.ts";
import { button } from "../ui/button.ts";
import { closeDialogs, openDialog } from "../ui/dialog.tsx";
import { problemList, problemsOf } from "../ui/problems.tsx";
import { transferredFiles } from "../ui/read-files.ts";
import { EditorContext } from "./context.ts";
import { DraftKeeper, tabDraft } from "./drafts.ts";
import { readPack, showProblems } from "./files.ts";
import { type Resources, startPage } from "./start.ts";
import { workspace, type WorkspaceOptions } from "./workspace.ts";

export interface EditorOptions extends WorkspaceOptions {
  /** `level` counts from 1. */
  open?: { pack: Pack; level: number };
  onExit: () => void;
}

const TRANSFERS = ["dragover", "drop", "paste"];

class Editor {
  private readonly host: HTMLElement;
  private readonly options: EditorOptions;
  private readonly resources: Resources;
  private editor?: EditorContext;

  constructor(host: HTMLElement, options: EditorOptions, resources: Resources) {
    this.host = host;
    this.options = options;
    this.resources = resources;
  }

  /** Dropped files open at any time. Pasted ones do on the first page only: in a pack, pasting is for cells. */
  private readonly onTransfer = (event: Event): void => {
    const { dataTransfer, clipboardData } = event as DragEvent & ClipboardEvent;
    const isWanted = dataTransfer
      ? dataTransfer.types.includes("Files")
      : !this.editor && clipboardData?.types.length;
    if (!isWanted) return;
    event.preventDefault();
    if (event.type === "dragover") return;
    void readPack(transferredFiles((dataTransfer ?? clipboardData) as DataTransfer), (pack) =>
      this.edit(pack),
    );
  };

  begin(drafts: Draft[]): void {
    for (const type of TRANSFERS) addEventListener(type, this.onTransfer);
    const { open } = this.options;
    const own = drafts.find(({ id }) => id === tabDraft());
    try {
      if (open) this.openFromShelf(open.pack, open.level - 1, drafts);
      else if (own) this.resume(own);
      else this.showStart(drafts);
    } catch (error) {
      this.showStart(drafts);
      showProblems("Nothing was opened", problemsOf(error));
    }
  }

  close(): void {
    for (const type of TRANSFERS) removeEventListener(type, this.onTransfer);
    this.closePack();
  }

  private closePack(): void {
    this.editor?.close();
    this.editor = undefined;
    closeDialogs();
  }

  private openFromShelf(pack: Pack, index: number, drafts: Draft[]): void {
    const checksum = crc32(encodeDraft(pack));
    const earlier = drafts.find(({ source }) => source === checksum);
    this.edit(pack, index);
    if (!earlier) return;
    openDialog({
      title: "You have a draft of this pack",
      body: h("p", {}, "If you start afresh, that draft is kept as well."),
      actions: [
        { label: "Start afresh" },
        { label: "Carry on with the draft", kind: "primary", run: () => this.resume({ ...earlier, index }) },
      ],
    });
  }

  private resume(draft: Draft): void {
    this.edit(decodeDraft(draft.bytes, this.resources.roms), draft.index, draft);
  }

  private edit(pack: Pack, index: number = 0, draft?: Draft): void {
    if (!this.host.isConnected) return;
    const { roms, editors } = this.resources;
    const doc = new PackDocument(pack, roms, index);
    this.closePack();
    const typeNamed = (name?: string): FileType | undefined => fileTypes(doc).find(({ id }) => id === name);
    const format = typeNamed(draft?.format) ?? typeNamed(doc.model.usualFileType(pack)) ?? CARTRIDGE;
    const editor = (this.editor = new EditorContext(doc, editors[pack.game], format));
    const keeper = new DraftKeeper(draft?.source ?? crc32(encodeDraft(pack)), draft);
    keeper.onState = () => editor.refresh();
    editor.watch(
      () => [doc.pack],
      () => (doc.canUndo || doc.canRedo) && keeper.keep(doc.pack, doc.index, editor.format.id),
    );
    const leave = async (): Promise<void> => this.showStart(await listDrafts());
    this.host.replaceChildren(workspace(editor, keeper, this.options, leave));
    editor.refresh();
    editor.view.canvas.focus();
  }

  private showStart(drafts: Draft[]): void {
    if (!this.host.isConnected) return;
    const { resources } = this;
    this.closePack();
    tabDraft("");
    // Another tab may have changed the draft since this page was drawn.
    const resume = async (draft: Draft): Promise<void> =>
      this.resume((await listDrafts()).find(({ id }) => id === draft.id) ?? draft);
    const open = (pack: Pack): void => this.edit(pack);
    this.host.replaceChildren(startPage({ resources, drafts, open, resume, exit: this.options.onExit }));
    this.host.querySelector("h1")?.focus();
  }
}

async function loadResources(): Promise<Resources> {
  const resources: Resources = { cartridges: {}, roms: {}, editors: {} };
  async function loadRules({ id }: Ruleset): Promise<void> {
    resources.cartridges[id] = await loadGame(id);
    resources.roms[id] = resources.cartridges[id].rom;
  }
  async function loadEditor({ id, editor }: PageGame): Promise<void> {
    if (editor) resources.editors[id] = await editor();
  }
  await Promise.all([
    ...PAGE_GAMES.flatMap(({ rulesets }) => rulesets).map(loadRules),
    ...PAGE_GAMES.map(loadEditor),
  ]);
  return resources;
}

/** Fills `root`, which is as large as the viewport. */
export function mountEditor(root: HTMLElement, options: EditorOptions): { close: () => void } {
  const host = root.appendChild(h("div", { class: "editor-host" }));
  let editor: Editor | undefined;
  async function load(): Promise<void> {
    const [resources, drafts] = await Promise.all([loadResources(), listDrafts()]);
    if (!host.isConnected) return;
    editor = new Editor(host, { ...options }, resources);
    editor.begin(drafts);
  }
  load().catch((error) => {
    const words = [h("h1", {}, "The editor could not be loaded"), problemList(problemsOf(error))];
    host.replaceChildren(
      h("main", { class: "editor-start stack" }, ...words, button("Back", options.onExit)),
    );
  });
  return {
    close(): void {
      editor?.close();
      host.remove();
    },
  };
}
