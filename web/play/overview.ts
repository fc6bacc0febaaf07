/** Whether the whole board shows in place of the 9 × 9 screen. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../tools/game/pack.ts";
import type { PlayOptions } from "./types.ts";

export class Overview {
  /** The board is one to open whole. The view decides, as it depends on the room. */
  readonly suits = signal<boolean>();
  /** A cell that an aid points to, and whether the 9 × 9 screen has lost sight of it. */
  readonly wanted = signal<Point>();
  readonly isNeeded = signal(false);
  /** The view's code did not load. */
  readonly hasFailed = signal(false);
  // A timed game's choice is never stored, and one made in a replay never reaches play, where it is an assist.
  private readonly inPlay = signal(false);
  private readonly inReplays = signal(false);

  readonly isShown = computed(() => {
    const { overview, autoOverview } = this.options.settings.value;
    if (this.hasFailed.value) return false;
    if (this.isTimed) return this.timedChoice.value;
    return overview || (autoOverview && !!this.suits.value) || this.isNeeded.value;
  });

  constructor(
    private readonly options: PlayOptions,
    private readonly watching: ReadonlySignal<unknown>,
  ) {}

  get isAssist(): boolean {
    return this.isTimed && this.isShown.value && !this.watching.value;
  }

  /** It changes no more settings than it must, so that two presses leave other boards as they were. */
  toggle(): void {
    const { settings, onSettings } = this.options;
    const [isWanted, suits] = [!this.isShown.value, this.suits.value];
    batch(() => {
      this.isNeeded.value = this.hasFailed.value = false;
      if (this.isTimed) this.timedChoice.value = isWanted;
      else if (!suits) onSettings({ overview: isWanted });
      else onSettings({ autoOverview: isWanted, overview: isWanted && settings.value.overview });
    });
  }

  private get isTimed(): boolean {
    return this.options.cartridge.rom.realtime;
  }

  private get timedChoice(): typeof this.inPlay {
    return this.watching.value ? this.inReplays : this.inPlay;
  }
}
