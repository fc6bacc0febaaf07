/** What the parts of one play screen share. */
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Replay } from "../../tools/replay/replay.ts";
import type { ExpertTools, PageGame } from "../games/page-game.ts";
import type { Card } from "./cards.ts";
import type { Player } from "./player.ts";
import type { Stage } from "./stage.ts";
import type { Controls, PlayAction, PlayAids } from "./types.ts";

export interface Play extends Controls {
  player: Player;
  game: PageGame;
  stage: Stage;
  card: ReadonlySignal<Card | null>;
  /** They load after the first picture. */
  aids: ReadonlySignal<PlayAids | null>;
  /** They load when they are first needed. */
  expert: ReadonlySignal<ExpertTools | null>;
  openExpertTools: () => void;
  /** It is null while it is closed. */
  inspector: Signal<{ View: ComponentType; close: () => void } | null>;
  openInspector: () => void;
  /** Gives the keyboard to the game. */
  focus: () => void;
  /** Keys, the clipboard and gamepads are the game's. On the site they always are. */
  hasFocus: () => boolean;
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
