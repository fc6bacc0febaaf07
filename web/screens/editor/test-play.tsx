/** Plays the open level in the real player. Escape or Back comes back, and a win becomes the level's solution. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CARTRIDGE, levelProblems } from "../../../tools/editor/saving.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import { LevelRecordings } from "../../model/level-recordings.ts";
import { Model } from "../../model/model.ts";
import { describePack } from "../../model/pack.ts";
import { Store } from "../../model/store/store.ts";
import { storageBackend } from "../../model/store/web-storage.ts";
import { closeDialogs, topDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.ts";
import { app } from "../app.ts";
import { mountPlay } from "../play/mount.ts";
import type { EditorContext, EditorProps } from "./context.ts";

/** If the level is not, a toast says why. */
export function isPlayable({ doc }: EditorContext): boolean {
  const error = levelProblems(doc, CARTRIDGE).find(({ severity }) => severity === "error");
  if (error) toast(`Mend this first: ${error.message}.`, "error");
  return !error;
}

export function startTestPlay(editor: EditorContext, watch?: Replay): void {
  if (!isPlayable(editor)) return;
  editor.tools.reset();
  editor.testPlay.value = { watch };
}

/** The result ends the game. */
function play(host: HTMLElement, { doc, testPlay }: EditorContext): () => void {
  // The game has an entry of its own in the history, so that a phone's Back does not close the editor.
  // A new build of a served folder starts the game again, in the same entry.
  if (!history.state?.isTrial) history.pushState({ isTrial: true }, "");
  let isLeaving = false;
  const goBack = (): void => {
    if (!isLeaving) history.back();
    isLeaving = true;
  };
  const onBack = (): void => {
    closeDialogs();
    testPlay.value = null;
  };
  const { model, games, parts } = app;
  const pack = describePack(games, { ...doc.runner.cartridge(doc.level), title: doc.pack.title });
  const screen = mountPlay(host, games, parts, {
    recordings: new LevelRecordings(new Model(new Store(storageBackend()), games), pack, 1),
    isTrial: true,
    // The solutions of a game of one's own hold no seed.
    seed: doc.pack.cartridge && 0,
    settings: model.settings,
    watch: testPlay.value?.watch,
    caption: "Test play: Esc goes back",
    back: { label: "Editor", run: goBack },
    next: { label: "Back to the editor", run: goBack },
    onWin({ replay }) {
      const result = doc.storeWin(replay);
      if (result === "stored") toast("This win is now the level's solution.");
      if (result === "cannot be stored")
        toast("This win cannot be stored: in the game's own notation its moves do not win.", "error");
    },
  });
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || topDialog()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    goBack();
  };
  addEventListener("popstate", onBack);
  // In the capture phase, since the player would take Escape for its menu.
  addEventListener("keydown", onKey, true);
  return () => {
    removeEventListener("keydown", onKey, true);
    removeEventListener("popstate", onBack);
    screen.close();
  };
}

export function TestPlay({ editor }: EditorProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => play(host.current as HTMLElement, editor), []);
  return <div ref={host} class="editor-trial" />;
}
