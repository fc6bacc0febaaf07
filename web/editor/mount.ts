/** The level editor. It shows its first page or one open pack, and keeps a draft of each pack that is changed. */
import "./editor.css";
import "./panels.css";
import { decodeDraft, encodeDraft } from "../../tools/edit/draft.ts";
import { SAVE_FORMATS, usualFormat } from "../../tools/edit/exports.ts";
import type { EditablePack } from "../../tools/edit/level.ts";
import { Referee } from "../../tools/edit/referee.ts";
import { Workbench } from "../../tools/edit/workbench.ts";
import type { Pack } from "../../tools/pack.ts";
import { crc32 } from "../../vm/container.ts";
import { h } from "../dom.ts";
import { loadGame } from "../roms.ts";
import { transferredFiles } from "../shell/gather.ts";
import { button } from "../ui/button.ts";
import { closeDialogs, openDialog, topDialog } from "../ui/dialog.ts";
import { problemList, problemsOf } from "../ui/problems.ts";
import { Desk } from "./desk.ts";
import { type Draft, DraftKeeper, listDrafts, tabDraft } from "./drafts.ts";
import { editable, readPack, showProblems } from "./files.ts";
import { type StartOptions, startPage } from "./start.ts";
import { workspace, type WorkspaceOptions } from "./workspace.ts";

export interface EditorOptions extends WorkspaceOptions {
  /** `level` counts from 1. */
  open?: { pack: Pack; level: number };
  onExit: () => void;
}

class Editor {
  private readonly host: HTMLElement;
  private readonly options: EditorOptions;
  private readonly referee: Referee;
  private readonly samples: StartOptions["samples"];
  private desk?: Desk;

  constructor(host: HTMLElement, options: EditorOptions, referee: Referee, samples: StartOptions["samples"]) {
    this.host = host;
    this.options = options;
    this.referee = referee;
    this.samples = samples;
    host.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    host.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      void readPack(transferredFiles(event.dataTransfer), (pack) => this.edit(pack));
    });
  }

  /** On the first page only: with a pack open, pasting is for cells. */
  readonly onPaste = ({ clipboardData }: ClipboardEvent): void => {
    if (this.desk || topDialog() || !clipboardData?.types.length) return;
    void readPack(transferredFiles(clipboardData), (pack) => this.edit(pack));
  };

  begin(drafts: Draft[]): void {
    const { open } = this.options;
    const own = drafts.find(({ id }) => id === tabDraft());
    try {
      if (open) this.openFromShelf(editable(open.pack), open.level - 1, drafts);
      else if (own) this.resume(own);
      else this.showStart(drafts);
    } catch (error) {
      this.showStart(drafts);
      showProblems("Nothing was opened", problemsOf(error));
    }
  }

  close(): void {
    this.desk?.close();
    this.desk = undefined;
    closeDialogs();
  }

  private openFromShelf(pack: EditablePack, index: number, drafts: Draft[]): void {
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
    this.edit(decodeDraft(draft.bytes, this.referee.roms), draft.index, draft);
  }

  private edit(pack: EditablePack, index: number = 0, draft?: Draft): void {
    if (!this.host.isConnected) return;
    this.close();
    const bench = new Workbench(this.referee, pack, index);
    const format = SAVE_FORMATS[pack.game].find((known) => known === draft?.format) ?? usualFormat(pack);
    const desk = (this.desk = new Desk(bench, format));
    const keeper = new DraftKeeper(draft?.source ?? crc32(encodeDraft(pack)), draft);
    keeper.onState = () => desk.refresh();
    desk.watch(
      () => [bench.pack],
      () => (bench.canUndo || bench.canRedo) && keeper.keep(bench.pack, bench.index, desk.format),
    );
    const leave = async (): Promise<void> => this.showStart(await listDrafts());
    this.host.replaceChildren(workspace(desk, keeper, this.options, leave));
    desk.refresh();
    desk.view.canvas.focus();
  }

  private showStart(drafts: Draft[]): void {
    if (!this.host.isConnected) return;
    const { referee, samples } = this;
    this.close();
    tabDraft("");
    // Another tab may have changed the draft since this page was drawn.
    const resume = async (draft: Draft): Promise<void> =>
      this.resume((await listDrafts()).find(({ id }) => id === draft.id) ?? draft);
    const open = (pack: EditablePack): void => this.edit(pack);
    this.host.replaceChildren(
      startPage({ referee, samples, drafts, open, resume, exit: this.options.onExit }),
    );
    this.host.querySelector("h1")?.focus();
  }
}

/** Fills `root`, which is as large as the viewport. */
export function mountEditor(root: HTMLElement, options: EditorOptions): { close: () => void } {
  const host = root.appendChild(h("div", { class: "editor-host" }));
  let editor: Editor | undefined;
  async function load(): Promise<void> {
    const [sokoban, ms, lynx, drafts] = await Promise.all([
      loadGame("sokoban"),
      loadGame("ms"),
      loadGame("lynx"),
      listDrafts(),
    ]);
    if (!host.isConnected) return;
    const referee = new Referee({ sokoban: sokoban.rom, ms: ms.rom, lynx: lynx.rom });
    editor = new Editor(host, { ...options }, referee, { sokoban, chips: ms });
    editor.begin(drafts);
    addEventListener("paste", editor.onPaste);
  }
  load().catch((error) => {
    const words = [h("h1", {}, "The editor could not be loaded"), problemList(problemsOf(error))];
    host.replaceChildren(
      h("main", { class: "editor-start stack" }, ...words, button("Back", options.onExit)),
    );
  });
  return {
    close(): void {
      if (editor) removeEventListener("paste", editor.onPaste);
      editor?.close();
      host.remove();
    },
  };
}
