/** What the parts of one play screen share. */
import type { ReadonlySignal } from "@preact/signals";
import type { Replay } from "../../../tools/replay/replay.ts";
import type { AudioPart } from "../../audio/wake.ts";
import type { Narrator } from "../../model/player/narrator.ts";
import type { Player } from "../../model/player/player.ts";
import type { Late } from "../../ui/late.ts";
import type { PageGame } from "../page-game.ts";
import type { Card } from "./cards.ts";
import type { Stage } from "./stage.ts";
import type { Controls, DockContent, ExpertTools, PlayAction, PlayAids, PlayOptions } from "./types.ts";

/** The late parts that a play screen uses. */
export interface PlayParts {
  audio: Late<AudioPart>;
  playTools: Late<PlayTools>;
  gameAids: Late<GameAids>;
  gameDocks: Late<GameDocks>;
}

export type GameAids = Record<string, (player: Player, options: PlayOptions) => PlayAids>;

/** By a game's id, what opens its tools in the dock. It may be given text that was pasted on the screen. */
export type GameDocks = Record<string, (play: Play, pasted?: string) => void>;

export interface PlayTools {
  openMenu(play: Play): void;
  openSnapshots(play: Play): void;
  saveAtOnce(player: Player): void;
  openInspector(play: Play): void;
  openExport(player: Player, replay: Replay): void;
}

export interface Play extends Controls {
  player: Player;
  options: PlayOptions;
  game: PageGame;
  stage: Stage;
  card: ReadonlySignal<Card | null>;
  aids?: PlayAids;
  expert?: ExpertTools;
  narrator: Narrator;
  dock: ReadonlySignal<DockContent | null>;
  /** Closes what the dock has, and shows this. */
  setDock: (content: DockContent | null) => void;
  openInspector: () => void;
  /** Only for a game that has a `dock`. */
  openGameDock: (pasted?: string) => void;
  /** Gives the keyboard to the game. */
  focus: () => void;
  exportReplay: (replay: Replay) => void;
}

export interface PlayProps {
  play: Play;
}

/** For a button that goes away when it is pressed: the focus goes back to the game. */
export function leaving({ focus }: Play, { label, run }: PlayAction): PlayAction {
  return {
    label,
    run() {
      focus();
      run();
    },
  };
}
