/** Plays through a cartridge in an embedded player, which has no other screen and no address. */
import type { Cartridge } from "../../vm/types.ts";
import { pageGameFor } from "../games/index.ts";
import { mountPlay } from "../play/mount.ts";
import { SoundBank } from "../play/sound.ts";
import { storedOptions } from "../play/stored-options.ts";
import type { PlayAction, PlayScreen } from "../play/types.ts";
import { legendAction } from "../shell/legend.tsx";
import { storyActions, tellStory } from "../shell/story.ts";
import { extraSound } from "../sound/on-demand.ts";
import { levelKey, packName } from "../store/level-key.ts";
import type { ShelfPack } from "../store/packs.ts";
import { Progress } from "../store/progress.ts";
import type { Store } from "../store/store.ts";
import type { Win } from "../store/wins.ts";
import { toast } from "../ui/toast.ts";
import type { PlayerOptions } from "./api.ts";
import type { Frame } from "./frame.ts";

/** A jingle waits so long for the game's own sound of a win. */
const WIN_EFFECT_MS = 1400;

export class PackPlay {
  private readonly pack: ShelfPack;
  private readonly progress: Progress;
  private readonly sounds: SoundBank;
  private screen?: PlayScreen;
  private stopJingle?: () => void;
  private isClosed = false;

  constructor(
    private readonly frame: Frame,
    private readonly store: Store,
    cartridge: Cartridge,
    private readonly onWin: PlayerOptions["onWin"],
  ) {
    const game = pageGameFor(cartridge.rom.rules);
    const keys = cartridge.levels.map(({ data }) => levelKey(game, data));
    const name = packName(game, cartridge, keys);
    this.pack = { id: name, name, cartridge, keys };
    this.progress = new Progress(store, this.pack);
    this.sounds = new SoundBank(cartridge.rom.sounds);
  }

  /** Call it once the store is open. */
  start(level: number = this.progress.currentLevel): void {
    if (!this.isClosed) this.show(level);
  }

  /** Before the start, the frame holds the focus for the screen. */
  focus(): void {
    if (this.screen) this.screen.focus();
    else this.frame.body.focus({ preventScroll: true });
  }

  close(): void {
    this.isClosed = true;
    this.closeScreen();
    this.sounds.unload();
  }

  private closeScreen(): void {
    this.stopJingle?.();
    this.frame.closeDialogs();
    this.screen?.close();
    this.screen = undefined;
  }

  private show(level: number): void {
    const { frame, store, pack, progress } = this;
    const hadFocus = frame.hasFocus;
    const leadsTo = (label: string, other: number): PlayAction[] =>
      pack.keys[other - 1] ? [{ label, run: () => this.turnTo(other) }] : [];
    const open = (): void => {
      progress.learnPassword(level + 1);
      this.turnTo(level + 1);
    };
    this.closeScreen();
    progress.learnPassword(level);
    this.screen = mountPlay(frame.body, {
      ...storedOptions(store, progress, level),
      cartridge: pack.cartridge,
      level,
      embedding: { root: frame.root, sounds: this.sounds, isInView: () => frame.isInView },
      // The button shows after a win, and on a level that nobody can win, which must not bar the way.
      next: this.isLast(level) ? undefined : { label: "Next level", run: open },
      nextLevel: () => this.turnTo(level + 1),
      previousLevel: () => this.turnTo(level - 1),
      actions: [
        ...leadsTo("Previous level", level - 1),
        ...leadsTo("Skip this level", level + 1),
        ...storyActions(store, progress, pack, level),
        legendAction(pack.cartridge.rom),
      ],
      onAttempt(attempt) {
        progress.saveAttempt(level, attempt);
        if (attempt) progress.savePlace(level);
      },
      onWin: (win) => this.won(level, win),
    });
    if (!hadFocus) return;
    this.screen.focus();
    if (!progress.attempt(level)) tellStory(store, pack, level, "prologue");
  }

  private isLast(level: number): boolean {
    return level === this.progress.finalLevel || level === this.pack.keys.length;
  }

  private turnTo(level: number): void {
    if (!this.pack.keys[level - 1]) return;
    if (this.progress.isLocked(level)) return toast(`Level ${level} is locked until you reach it.`);
    this.show(level);
    this.progress.savePlace(level);
  }

  private won(level: number, win: Win): void {
    const { progress, onWin } = this;
    const wasComplete = progress.isComplete;
    progress.saveWin(level, win);
    if (progress.isComplete && !wasComplete) {
      const source = { cartridge: this.pack.cartridge, settings: this.store.settings };
      this.stopJingle = extraSound?.playJingle("pack", source, WIN_EFFECT_MS);
    }
    if (!this.isLast(level)) progress.savePlace(level + 1);
    // The host may throw or destroy the player, and neither must happen in the middle of a frame.
    queueMicrotask(() => {
      onWin?.({ level, counters: structuredClone(win.counters), assisted: win.assisted });
      if (!this.isClosed && this.frame.hasFocus) tellStory(this.store, this.pack, level, "epilogue");
    });
  }
}
