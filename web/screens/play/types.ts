/** What the play screen needs from whoever shows it, and what it tells them. */
import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Point } from "../../../tools/game/pack.ts";
import type { Command } from "../../model/commands.ts";
import type { Model } from "../../model/model.ts";
import type { ShelfPack } from "../../model/pack.ts";
import type { PlayerOptions } from "../../model/player/player.ts";
import type { Recording } from "../../model/recording.ts";
import type { KeptInspector } from "../inspector/choices.ts";

export interface PlayAction {
  label: string;
  run: () => void;
}

export interface PlayOptions extends Omit<PlayerOptions, "cartridge" | "onSounds"> {
  /** Screens that are given the same one show the inspector as the last of them left it. */
  inspector?: KeptInspector;
  /** The main button after a win, such as "Next level". */
  next?: PlayAction;
  /** The way out, such as "Levels". */
  back?: PlayAction;
  /** Goes to another place of the pack or run. */
  goTo?: (place: number) => void;
  /** Up to three more entries for the screen's menu, such as "Share this level". */
  actions?: PlayAction[];
  /** More entries under the menu's Tools, such as "Edit this level". */
  tools?: PlayAction[];
  /** Shown above the level's name, such as "Run: 2 of 5". */
  caption?: string;
  /** The class that gives the cartridge's colour. */
  colour?: string;
  /** The recordings last only as long as the screen, so nothing is offered that a player would expect to keep. */
  isTrial?: boolean;
  /** For a screen on someone else's page, which takes input only while the focus is in `root`. */
  embedding?: { root: ShadowRoot; hadFocus: boolean; isInView: () => boolean };
  /** It may give a function, which is called when the win is undone or the screen closes. */
  onWin?: (win: Recording) => (() => void) | void;
  /** Takes a board that was pasted. Without it, only moves can be pasted. */
  onBoard?: (text: string) => void;
  /** Given if the level is in a pack on a shelf, whose other packs its aids may then look at. */
  shelf?: { model: Model; open: (pack: ShelfPack, level: number) => void };
}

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
  /** Keys, the pointer, the clipboard and gamepads are the game's. Inside another page they may be that page's. */
  hasFocus: () => boolean;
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
  /** A mouse is over the cell, or has left. */
  hover: (cell: Point | null) => void;
}

/** A game's own help in play, such as routes and hints. Its clicks take the place of the pointer register. */
export interface PlayAids extends CellActions {
  /** It goes in the stage's layer of marks. */
  Marks: FunctionComponent;
  advice: ReadonlySignal<Advice | null>;
  /** For the panel, where it has room and no advice. */
  note: ReadonlySignal<string>;
  shortcut: ReadonlySignal<PlayAction | undefined>;
  /** Gets the hint, and the commands that the game declares. */
  command(command: Command): void;
  /** Gives the text for the clipboard. */
  copy(): string;
  close(): void;
}

/** What a game offers its experts on one play screen. */
export interface ExpertTools {
  /** The player has used the tools, or a setting or a replay calls for them. Until then the panel does not show them. */
  isInUse: ReadonlySignal<boolean>;
  Readout: FunctionComponent;
  /** It goes in the stage's layer of marks. */
  Marks: FunctionComponent;
  /** Gets the commands that the game declares. */
  command(command: Command): void;
  openDialog(): void;
  close(): void;
}

/** What the dock shows. On a small screen it hides the console's buttons, so `Bar` has those that go back and forth. */
export interface DockContent {
  title: string;
  /** One row of buttons. */
  Bar: FunctionComponent;
  Body: FunctionComponent;
  /** `isLeaving` is true if the whole screen closes. */
  close?(isLeaving?: boolean): void;
}
