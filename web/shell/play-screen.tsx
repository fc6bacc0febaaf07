/** Puts a level on the play screen, and ties it to the store. Packs, runs and shared links all come here. */
import { mountPlay } from "../play/mount.ts";
import { levelTitle } from "../play/naming.ts";
import { storedOptions } from "../play/stored-options.ts";
import type { PlayAction, PlayOptions, Series } from "../play/types.ts";
import { store } from "../store/browser.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { shellColour } from "./cartridge-view.tsx";
import { EMBEDDED, liveGame } from "./embedded-cartridge.ts";
import { importText } from "./import-files.tsx";
import { legendAction } from "./legend.tsx";
import { lentMusic } from "./lent-music.ts";
import { inspect } from "./pictures.tsx";
import { go, type Screen } from "./router.ts";
import { hasBuiltInRules, packTitle, progressIn, type ShelfPack } from "./shelf.ts";
import { storyActions, tellStory } from "./story.ts";

export type GameOptions = Pick<
  PlayOptions,
  "next" | "nextLevel" | "previousLevel" | "back" | "actions" | "caption" | "watch" | "onWin" | "onAttempt"
> & {
  /** Sets the attempt apart from the pack's own. */
  slot?: string;
  /** By default it is the pack. */
  series?: Series;
  /** May give a function that is called when the screen closes. */
  onStart?: () => (() => void) | void;
};

export function leadsTo(label: string, address: string): PlayAction {
  return { label, run: () => void go(address) };
}

/** Nobody can win such a level, so it must not bar the way to the next. */
export function isUnplayable({ cartridge }: ShelfPack, level: number): boolean {
  return inspect(cartridge, level, (machine) => machine.panel().outcome) === "unplayable";
}

function commonActions(pack: ShelfPack, level: number): PlayAction[] {
  const legend = legendAction(pack.cartridge.rom);
  if (SINGLE_FILE) return [legend];
  const share = (): Promise<void> =>
    withErrorDialog(async () => (await import("./sharing.ts")).openShareDialog(pack, level));
  return hasBuiltInRules(pack) ? [legend, { label: "Share this level", run: share }] : [legend];
}

export function gameScreen(
  pack: ShelfPack,
  level: number,
  { onStart, slot, series, ...options }: GameOptions,
): Screen {
  const progress = progressIn(pack);
  function mount(root: HTMLElement): () => void {
    const stored = storedOptions(store, progress, level, slot);
    const play = mountPlay(root, {
      ...options,
      cartridge: pack.cartridge,
      level,
      lentMusic: lentMusic(pack),
      inspector: pack.id === EMBEDDED ? liveGame.value?.inspector : undefined,
      ...stored,
      series: { ...(series ?? stored.series), plastic: shellColour(pack) },
      actions: [
        ...(options.actions ?? []),
        ...storyActions(store, progress, pack, level),
        ...commonActions(pack, level),
      ],
      onBoard: SINGLE_FILE ? undefined : importText,
      onWin(win) {
        progress.saveWin(level, win);
        options.onWin?.(win);
        tellStory(store, pack, level, "epilogue");
      },
      onAttempt(attempt) {
        progress.saveAttempt(level, attempt, slot);
        options.onAttempt?.(attempt);
      },
    });
    const stop = onStart?.();
    if (!progress.attempt(level, slot) && !options.watch) tellStory(store, pack, level, "prologue");
    return () => {
      play.close();
      stop?.();
    };
  }
  return { title: `${levelTitle(pack, level)} · ${packTitle(pack)}`, kind: "game", pack, mount };
}
