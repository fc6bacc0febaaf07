/** What a game is to the page. Each folder of web/games fills in a `PageGame`, and all but that loads on demand. */
import type { GameInfo } from "../../tools/core/game.ts";
import type { MoveCodec } from "../../tools/replay/solutions.ts";
import type { GameEditor } from "../editor/game-editor.ts";
import type { Player } from "../play/player.ts";
import type { PlayAids } from "../play/types.ts";

export interface PageGame extends GameInfo {
  /** The files that "Add a pack" names, such as ".dat, .lvl". */
  extensions?: string;
  /** Above its tiles on the help page. By default it is the ROM's name. */
  helpTitle?: string;
  /** Which of the keypad's two buttons its rules read. */
  buttons: ("wait" | "action")[];
  /** The label of the counter that runs down to a loss, if there is one. */
  countdown?: string;
  moves(): Promise<MoveCodec>;
  aids?(): Promise<new (player: Player) => PlayAids>;
  /** The single-file player has none. */
  editor?(): Promise<GameEditor>;
}
