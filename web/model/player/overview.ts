/** Whether the whole board shows in place of the 9 × 9 screen. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../../tools/game/pack.ts";
import type { Preferences } from "../settings.ts";

export class Overview {
  /** The board is large, and usable whole. The view decides, as it depends on the room. */
  readonly suits = signal<boolean>();
  /** A cell that an aid points to, and whether the 9 × 9 screen has lost sight of it. */
  readonly wanted = signal<Point>();
  readonly isNeeded = signal(false);
  // A timed game's choice is never stored, and one made in a replay never reaches play, where it is an assist.
  private readonly inPlay = signal(false);
  private readonly inReplays = signal(false);

  readonly isShown = computed(() => {
    const { wholeBoard } = this.settings.value;
    if (this.isTimed) return this.timedChoice.value;
    return wholeBoard === "always" || (wholeBoard === "large" && !!this.suits.value) || this.isNeeded.value;
  });

  constructor(
    private readonly settings: Preferences,
    private readonly isTimed: boolean,
    private readonly watching: ReadonlySignal<unknown>,
  ) {}

  get isAssist(): boolean {
    return this.isTimed && this.isShown.value && !this.watching.value;
  }

  /** Changes the setting by the least that shows or hides this board. */
  toggle(): void {
    const isWanted = !this.isShown.value;
    const [hiding, showing] = this.suits.value
      ? (["never", "large"] as const)
      : (["large", "always"] as const);
    batch(() => {
      const wasOnlyNeeded = this.isNeeded.value && this.settings.value.wholeBoard === "never";
      this.isNeeded.value = false;
      if (this.isTimed) this.timedChoice.value = isWanted;
      else if (!wasOnlyNeeded) this.settings.change({ wholeBoard: isWanted ? showing : hiding });
    });
  }

  private get timedChoice(): typeof this.inPlay {
    return this.watching.value ? this.inReplays : this.inPlay;
  }
}
