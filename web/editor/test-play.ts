/** Plays the open level in the real player. Escape or Back comes back, and a win becomes the level's solution. */
import type { ReadonlySignal } from "@preact/signals";
import { CARTRIDGE, levelProblems } from "../../tools/editor/saving.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { h } from "../dom.ts";
import { mountPlay } from "../play/mount.ts";
import type { Settings } from "../store/settings.ts";
import { closeDialogs, topDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.ts";
import type { EditorContext } from "./context.ts";

export interface TestPlayOptions {
  settings: ReadonlySignal<Settings>;
  onSettings: (changes: Partial<Settings>) => void;
}

/** If the level is not, a toast says why. */
export function isPlayable({ doc }: EditorContext): boolean {
  const error = levelProblems(doc, CARTRIDGE).find(({ severity }) => severity === "error");
  if (error) toast(`Mend this first: ${error.message}.`, "error");
  return !error;
}

export class TestPlay {
  private readonly editor: EditorContext;
  private readonly options: TestPlayOptions;
  /** Hidden while the game is on. */
  private readonly workspace: HTMLElement;
  private end: (() => void) | null = null;

  constructor(editor: EditorContext, workspace: HTMLElement, options: TestPlayOptions) {
    this.editor = editor;
    this.workspace = workspace;
    this.options = options;
    editor.onClose(() => this.end?.());
  }

  get isOn(): boolean {
    return this.end !== null;
  }

  start(watch?: Replay): void {
    const { editor, workspace, options } = this;
    const { doc } = editor;
    if (this.isOn || !isPlayable(editor)) return;
    editor.tools.reset();
    const host = h("div", { class: "editor-trial" });
    workspace.hidden = true;
    workspace.after(host);
    // The game has an entry of its own in the history, so that a phone's Back does not close the editor.
    history.pushState(null, "");
    let isLeaving = false;
    const goBack = (): void => {
      if (!isLeaving) history.back();
      isLeaving = true;
    };
    const onBack = (): void => this.end?.();
    addEventListener("popstate", onBack);
    const leave = { label: "Back to the editor", run: goBack };
    const screen = mountPlay(host, {
      cartridge: { ...doc.runner.cartridge(doc.level), title: doc.pack.title },
      level: 1,
      settings: options.settings,
      watch,
      caption: "Test play: Esc goes back",
      back: { ...leave, label: "Editor" },
      next: leave,
      onWin({ replay }) {
        const result = doc.storeWin(replay);
        if (result === "stored") toast("This win is now the level's solution.");
        if (result === "cannot be stored")
          toast("This win cannot be stored: in the game's own notation its moves do not win.", "error");
      },
      onSettings: options.onSettings,
    });
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || topDialog()) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      goBack();
    };
    // In the capture phase, since the player would take Escape for its menu.
    addEventListener("keydown", onKey, true);
    this.end = () => {
      this.end = null;
      removeEventListener("keydown", onKey, true);
      removeEventListener("popstate", onBack);
      closeDialogs();
      screen.close();
      host.remove();
      workspace.hidden = false;
      editor.view.canvas.focus();
    };
  }
}
