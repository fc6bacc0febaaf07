/** Whether the whole board shows in place of the 9 × 9 screen, and which way up. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { SYMMETRIES, symmetryOf, type Turn, undoing } from "../../../tools/game/editing/turning.ts";
import type { Point, Size } from "../../../tools/game/pack.ts";
import type { Preferences } from "../settings.ts";

export class Overview {
  /** The board is large, and usable whole. The view decides, as it depends on the room. */
  readonly suits = signal<boolean>();
  /** In CSS pixels, as the view last measured it. */
  readonly room = signal<Size>();
  /** How the player has turned this level. Only the whole board can be shown so. */
  readonly turns = computed(() => SYMMETRIES[this.settings.value.views[this.levelKey] ?? 0]);
  /** A cell that an aid points to, and whether the 9 × 9 screen has lost sight of it. */
  readonly wanted = signal<Point>();
  readonly isNeeded = signal(false);
  // A timed game's choice is never stored, and one made in a replay never reaches play, where it is an assist.
  private readonly inPlay = signal(false);
  private readonly inReplays = signal(false);

  readonly isShown = computed(() => {
    const { wholeBoard } = this.settings.value;
    if (this.isTimed) return this.timedChoice.value;
    if (this.turns.value.length > 0) return true;
    return wholeBoard === "always" || (wholeBoard === "large" && !!this.suits.value) || this.isNeeded.value;
  });

  constructor(
    private readonly settings: Preferences,
    private readonly isTimed: boolean,
    private readonly watching: ReadonlySignal<unknown>,
    private readonly levelKey: string,
  ) {}

  /** Whether the player has ever turned this level, if only back again. */
  get wasTurned(): boolean {
    return this.levelKey in this.settings.value.views;
  }

  /** Turns or mirrors what is on the screen. */
  turn(...turns: Turn[]): void {
    const { views } = this.settings.value;
    this.settings.change({
      views: { ...views, [this.levelKey]: symmetryOf([...this.turns.value, ...turns]) },
    });
  }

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
      if (this.turns.value.length > 0) this.turn(...undoing(this.turns.value));
      if (this.isTimed) this.timedChoice.value = isWanted;
      else if (!wasOnlyNeeded) this.settings.change({ wholeBoard: isWanted ? showing : hiding });
    });
  }

  private get timedChoice(): typeof this.inPlay {
    return this.watching.value ? this.inReplays : this.inPlay;
  }
}
