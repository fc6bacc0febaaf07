/** Plays through a cartridge in an embedded player, which has no other screen and no address. */
import type { Cartridge } from "../../../vm/types.ts";
import { PAGE_GAMES } from "../../games/index.ts";
import type { Model } from "../../model/model.ts";
import { describePack, numberOf } from "../../model/pack.ts";
import { Progress } from "../../model/progress.ts";
import type { PlayParts } from "../../screens/play/context.ts";
import { inSequence, mountPlay, preparePlay } from "../../screens/play/mount.ts";
import type { PlayScreen } from "../../screens/play/types.ts";
import { toast } from "../../ui/toast.ts";
import type { PlayerOptions } from "./api.ts";
import type { Frame } from "./frame.ts";

/** A jingle waits so long for the game's own sound of a win. */
const WIN_EFFECT_MS = 1400;

export class PackPlay {
  private readonly progress: Progress;
  private screen?: PlayScreen;
  private stopJingle?: () => void;
  private isClosed = false;

  constructor(
    private readonly frame: Frame,
    private readonly model: Model,
    private readonly parts: PlayParts,
    cartridge: Cartridge,
    private readonly onWin: PlayerOptions["onWin"],
  ) {
    this.progress = new Progress(model, describePack(model.games, cartridge));
  }

  /** Call it once the store is open. */
  async start(level?: number): Promise<void> {
    const { pack } = this.progress;
    await this.model.recordings.check(pack);
    await preparePlay(PAGE_GAMES, this.parts, pack.cartridge.rom.rules);
    if (!this.isClosed) this.show(level ?? this.progress.currentLevel);
  }

  /** Before the start, the frame holds the focus for the screen. */
  focus(): void {
    if (this.screen) this.screen.focus();
    else this.frame.body.focus({ preventScroll: true });
  }

  close(): void {
    this.isClosed = true;
    this.closeScreen();
  }

  private closeScreen(): void {
    this.stopJingle?.();
    this.frame.closeDialogs();
    this.screen?.close();
    this.screen = undefined;
  }

  private show(level: number): void {
    const { frame, model, progress } = this;
    const hadFocus = frame.hasFocus;
    let wasComplete = progress.isComplete;
    let reported: string | undefined;
    this.closeScreen();
    this.screen = mountPlay(frame.body, PAGE_GAMES, this.parts, {
      ...inSequence(progress, level, (other) => this.turnTo(other)),
      recordings: progress.recordingsOf(level),
      settings: model.settings,
      embedding: { root: frame.root, hadFocus, isInView: () => frame.isInView },
      actions: level > 1 ? [{ label: "Previous level", run: () => this.turnTo(level - 1) }] : [],
      onWin: ({ id, counters, help }) => {
        if (progress.isComplete && !wasComplete)
          this.stopJingle = this.parts.audio.now?.playJingle(
            "pack",
            progress.pack,
            model.settings,
            WIN_EFFECT_MS,
          );
        wasComplete = progress.isComplete;
        // Undo and redo bring the same win back.
        if (id === reported) return;
        reported = id;
        // The host may throw or destroy the player, and neither must happen in the middle of a frame.
        queueMicrotask(() =>
          this.onWin?.({
            level: numberOf(progress.pack, level),
            counters: structuredClone(counters),
            assisted: help !== "none",
          }),
        );
      },
    });
  }

  private turnTo(level: number): void {
    if (this.progress.isLocked(level))
      toast(
        `Level ${numberOf(this.progress.pack, level)} is locked until you reach it, or skip to it from the menu.`,
      );
    else this.show(level);
  }
}
