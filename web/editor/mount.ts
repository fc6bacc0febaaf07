/** The level editor. It shows its first page or one open pack, and keeps a draft of each pack that is changed. */
import "./editor.css";
import "./panels.css";
import type { Pack } from "../../tools/core/pack.ts";
import { decodeDraft, encodeDraft } from "../../tools/editor/draft.ts";
import { Referee } from "../../tools/editor/level-runner.ts";
import type { EditablePack } from "../../tools/editor/level.ts";
import { Workbench } from "../../tools/editor/pack-document.ts";
import { SAVE_FORMATS, usualFormat } from "../../tools/editor/saving.ts";
import { crc32 } from "../../vm/cartridge/container.ts";
import { h } from "../dom.ts";
import { loadGame } from "../roms.ts";
import { type Draft, listDrafts } from "../store/drafts.ts";
import { button } from "../ui/button.ts";
import { closeDialogs, openDialog } from "../ui/dialog.ts";
import { problemList, problemsOf } from "../ui/problems.ts";
import { transferredFiles } from "../ui/read-files.ts";
import { Desk } from "./context.ts";
import { DraftKeeper, tabDraft } from "./drafts.ts";
import { editable, readPack, showProblems } from "./files.ts";
import { type StartOptions, startPage } from "./start.ts";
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
  private readonly referee: Referee;
  private readonly samples: StartOptions["samples"];
  private desk?: Desk;

  constructor(host: HTMLElement, options: EditorOptions, referee: Referee, samples: StartOptions["samples"]) {
    this.host = host;
    this.options = options;
    this.referee = referee;
    this.samples = samples;
  }

  /** Dropped files open at any time. Pasted ones do on the first page only: in a pack, pasting is for cells. */
  private readonly onTransfer = (event: Event): void => {
    const { dataTransfer, clipboardData } = event as DragEvent & ClipboardEvent;
    const isWanted = dataTransfer
      ? dataTransfer.types.includes("Files")
      : !this.desk && clipboardData?.types.length;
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
      if (open) this.openFromShelf(editable(open.pack), open.level - 1, drafts);
      else if (own) this.resume(own);
      else this.showStart(drafts);
    } catch (error) {
      this.showStart(drafts);
      showProblems("Nothing was opened", problemsOf(error));
    }
  }

  close(): void {
    for (const type of TRANSFERS) removeEventListener(type, this.onTransfer);
    this.closeDesk();
  }

  private closeDesk(): void {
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
    this.closeDesk();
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
    this.closeDesk();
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
