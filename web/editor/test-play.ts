/** Plays the open level in the real player. Escape or Back comes back, and a win becomes the level's solution. */
import { levelProblems } from "../../tools/editor/saving.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { h } from "../dom.ts";
import { mountPlay } from "../play/mount.ts";
import type { Settings } from "../store/settings.ts";
import { closeDialogs, topDialog } from "../ui/dialog.ts";
import { toast } from "../ui/toast.ts";
import type { Desk } from "./context.ts";

export interface TrialOptions {
  settings: Settings;
  onSettings: (settings: Settings) => void;
}

/** Says why, if it is not. */
export function isPlayable({ bench: { referee, pack, level } }: Desk): boolean {
  const error = levelProblems(referee, pack, level, "cart").find(({ severity }) => severity === "error");
  if (error) toast(`Mend this first: ${error.message}.`, "error");
  return !error;
}

export class Trial {
  private readonly desk: Desk;
  private readonly options: TrialOptions;
  /** Hidden while the game is on. */
  private readonly editor: HTMLElement;
  private end: (() => void) | null = null;

  constructor(desk: Desk, editor: HTMLElement, options: TrialOptions) {
    this.desk = desk;
    this.editor = editor;
    this.options = options;
    desk.onClose(() => this.end?.());
  }

  get isOn(): boolean {
    return this.end !== null;
  }

  start(watch?: Replay): void {
    const { desk, editor, options } = this;
    const { bench } = desk;
    if (this.isOn || !isPlayable(desk)) return;
    desk.hand.reset();
    const host = h("div", { class: "editor-trial" });
    editor.hidden = true;
    editor.after(host);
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
      cartridge: { ...bench.referee.cartridge(bench.rules, bench.level), title: bench.pack.title },
      level: 1,
      settings: options.settings,
      watch,
      caption: "Test play: Esc goes back",
      back: { ...leave, label: "Editor" },
      next: leave,
      onWin: ({ replay }) => bench.storeWin(replay) && toast("This win is now the level's solution."),
      onSettings: (settings) => options.onSettings((options.settings = settings)),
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
      editor.hidden = false;
      desk.view.canvas.focus();
    };
  }
}
