/** What the play screen needs from whoever shows it, and what it tells them. */
import type { ReadonlySignal } from "@preact/signals";
import type { Point } from "../../tools/game/pack.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import type { Attempt } from "../../tools/replay/session.ts";
import type { Tune } from "../../vm/music.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { KeptInspector } from "../inspector/choices.ts";
import type { ShortenedStore, SnapshotStore } from "../store/progress.ts";
import type { Command, Settings } from "../store/settings.ts";
import type { Win } from "../store/wins.ts";
import type { IconName } from "../ui/icons.ts";
import type { SoundBank } from "./sound.ts";

export type { Attempt };

export interface PlayAction {
  label: string;
  run: () => void;
}

/** The pack or run that a level is played in. Its places count from 1, and its functions follow the store. */
export interface Series {
  title: string;
  count: number;
  place: number;
  isSolved: (place: number) => boolean;
  solvedCount: () => number;
  /** The class of the cartridge's plastic. */
  plastic?: string;
}

export interface PlayOptions {
  cartridge: Cartridge;
  /** Counts from 1. */
  level: number;
  settings: ReadonlySignal<Settings>;
  /** Fetches music for a cartridge that has none. */
  lentMusic?: () => Promise<Tune[] | undefined>;
  /** The seed of each new attempt at a timed game, which is otherwise left to chance. */
  seed?: number;
  /** Carries on from here. */
  attempt?: Attempt;
  /** Gives the attempt that is stored now, which another tab may have written. */
  storedAttempt?: () => Attempt | undefined;
  /** The player's best win so far for each of the game's goals. */
  bests?: Win[];
  /** Solutions to watch, beside those in the cartridge. */
  solutions?: Win[];
  /** What a game's optimiser has made of the player's wins, by goal. Without it, shortening is not offered. */
  shortened?: ShortenedStore;
  /** Without it, snapshots are not offered. */
  snapshots?: SnapshotStore;
  /** Screens that are given the same one show the inspector as the last of them left it. */
  inspector?: KeptInspector;
  /** Opens on watching this. */
  watch?: Replay;
  /** The main button after a win, such as "Next level". */
  next?: PlayAction;
  /** The way out, such as "Levels". */
  back?: PlayAction;
  /** What the keys for the next and the previous level do. */
  nextLevel?: () => void;
  previousLevel?: () => void;
  /** More entries for the screen's menu, such as "Edit this level". */
  actions?: PlayAction[];
  /** Shown above the level's name, such as "Run: 2 of 5". */
  caption?: string;
  series?: Series;
  /** For a screen on someone else's page, which takes input only while the focus is in `root`. */
  embedding?: { root: ShadowRoot; sounds: SoundBank; isInView: () => boolean };
  onWin?: (win: Win) => void;
  /** Called soon after each change, and when the page is hidden. Null means there is nothing to resume. */
  onAttempt?: (attempt: Attempt | null) => void;
  /** Takes a Sokoban board that was pasted. Without it, only moves can be pasted. */
  onBoard?: (text: string) => void;
  /** Gets only the settings that changed, and updates `settings` at once. A table such as `keys` comes whole. */
  onSettings: (changes: Partial<Settings>) => void;
}

export type SettingsProps = Pick<PlayOptions, "settings" | "onSettings">;

export interface PlayScreen {
  /** Gives the keyboard to the game. */
  focus: () => void;
  /** Stops the machine and removes its elements and listeners. */
  close: () => void;
}

/** Where keys, the touch pad and gamepads all send their commands. */
export interface Controls {
  /** `time` is when it happened, on the clock of `performance.now`. */
  command: (command: Command, isDown: boolean, time?: number) => void;
  /** Presses the main button. It is false if none is showing. */
  confirm: () => boolean;
}

/** A frame round a cell of the map. `kind` is its class in the style sheet. */
export interface Mark extends Point {
  kind: string;
  icon?: IconName;
}

export interface Advice {
  text: string;
  /** Shown but not spoken, since it changes often. */
  progress?: string;
  /** Spoken but not shown. */
  place?: string;
  action?: PlayAction;
}

/** It gets each cell that a drag passes, and the last one as a drop. Null is a drag that was cut short. */
export type Drag = (cell: Point | null, isDrop: boolean) => void;

/** What the pointer can do to the cells of either view. */
export interface CellActions {
  click: (cell: Point) => void;
  grab: (cell: Point) => Drag | undefined;
}

/** A game's own help in play, such as routes and hints. */
export interface PlayAids {
  /** For the menu. */
  actions: PlayAction[];
  /** What can be done with a win. The result card has room only for short labels. */
  winActions(place: "menu" | "card"): PlayAction[];
  marks: ReadonlySignal<Mark[]>;
  advice: ReadonlySignal<Advice | null>;
  /** It takes the place of the pointer register. */
  click(cell: Point): void;
  /** Offers a drag from a cell. */
  grab(cell: Point): Drag | undefined;
  hint(): void;
  /** Gives the text for the clipboard. */
  copy(): string;
  paste(text: string): void;
  close(): void;
}
