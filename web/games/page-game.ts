/** What a game is to the page. Each folder of web/games fills in a `PageGame`, and all but that loads on demand. */
import type { FunctionComponent } from "preact";
import type { Game, GameInfo } from "../../tools/game/game.ts";
import type { MoveCodec } from "../../tools/replay/solutions.ts";
import type { GameEditor } from "../editor/game-editor.ts";
import type { Player } from "../play/player.ts";
import type { PlayAids, SettingsProps } from "../play/types.ts";
import type { Command } from "../store/settings.ts";

/** What a game offers its experts on one play screen. */
export interface ExpertTools {
  /** It goes in the panel. */
  Readout: FunctionComponent;
  /** It goes in the stage's layer of marks. */
  Marks: FunctionComponent;
  command(command: Command): void;
  openDialog(): void;
  close(): void;
}

/** Other people's packs that a player can get for nothing, and where. */
export interface FreePacks {
  packs: { name: string; by: string; about: string }[];
  communities: { name: string; address: string }[];
  howToAdd: string;
}

export interface PageGame extends GameInfo {
  /** The files that "Add a pack" names, such as ".dat, .lvl". */
  extensions?: string;
  /** Above its tiles on the help page. By default it is the ROM's name. */
  helpTitle?: string;
  /** Which of the keypad's two buttons its rules read. */
  buttons: ("wait" | "action")[];
  /** The label of the counter that runs down to a loss, if there is one. */
  countdown?: string;
  /** A board that is larger than the screen opens in the whole-board view. */
  opensWhole?: boolean;
  moves(): Promise<MoveCodec>;
  aids?(): Promise<new (player: Player) => PlayAids>;
  expert?: {
    commands: Command[];
    /** The tools load when this is true, or when the player asks for them. */
    areNeeded(player: Player): unknown;
    load(): Promise<(player: Player) => ExpertTools>;
  };
  /** Its own part of the settings page. */
  settings?(): Promise<FunctionComponent<SettingsProps>>;
  // The single-file player has none of these.
  freePacks?(): Promise<FreePacks>;
  tilesetArt?: Game["tilesetArt"];
  editor?(): Promise<GameEditor>;
}
