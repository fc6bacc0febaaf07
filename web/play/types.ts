/** What the play screen needs from whoever shows it, and what it tells them. */
import type { ReadonlySignal } from "@preact/signals";
import type { Replay } from "../../tools/replay/replay.ts";
import type { Attempt } from "../../tools/replay/session.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { Settings } from "../store/settings.ts";
import type { Win } from "../store/wins.ts";

export type { Attempt };

export interface PlayAction {
  label: string;
  run: () => void;
}

export interface PlayOptions {
  cartridge: Cartridge;
  /** Counts from 1. */
  level: number;
  settings: ReadonlySignal<Settings>;
  /** Carries on from here. */
  attempt?: Attempt;
  /** The player's best win so far. */
  best?: Win;
  /** Opens on watching this. */
  watch?: Replay;
  /** The main button after a win, such as "Next level". */
  next?: PlayAction;
  /** The way out, such as "Levels". */
  back?: PlayAction;
  /** More entries for the screen's menu, such as "Edit this level". */
  actions?: PlayAction[];
  /** Shown above the level's name, such as "Run: 2 of 5". */
  caption?: string;
  onWin?: (win: Win) => void;
  /** Called soon after each change, and when the page is hidden. Null means there is nothing to resume. */
  onAttempt?: (attempt: Attempt | null) => void;
  /** Takes a Sokoban board that was pasted. Without it, only moves can be pasted. */
  onBoard?: (text: string) => void;
  /** Gets only the settings that changed, and updates `settings` at once. A table such as `keys` comes whole. */
  onSettings: (changes: Partial<Settings>) => void;
}

export interface PlayScreen {
  /** Stops the machine and removes its elements and listeners. */
  close: () => void;
}
