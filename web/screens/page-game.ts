/** What a game is to the screens. Each folder of web/games fills in a `PageGame`. */
import type { Turn } from "../../tools/game/editing/turning.ts";
import type { SharingGame } from "../../tools/packs/share.ts";
import type { Art } from "../../vm/types.ts";
import type { Scene } from "../../vm/video.ts";
import type { ModelGame } from "../model/game.ts";
import type { Player } from "../model/player/player.ts";
import type { ExpertTools } from "./play/types.ts";

/** Other people's packs that a player can get for nothing, and where. */
export interface FreePacks {
  packs: { name: string; by: string; about: string }[];
  communities: { name: string; address: string }[];
  howToAdd: string;
}

export interface PageGame extends ModelGame, SharingGame {
  /** The files that "Add a pack" names, such as ".dat, .lvl". */
  extensions?: string;
  /** What a player does in it, for labels and the help page. By default they have the ROM's name. */
  tagline?: string;
  /** Which of Wait and Action its rules read, unless the ROM lists its buttons. */
  buttons: ("wait" | "action")[];
  /** A board that is larger than the screen opens in the whole-board view. */
  opensWhole?: boolean;
  /** web/games/editors.ts has none for it. */
  hasNoEditor?: boolean;
  /** web/games/aids.ts has them. */
  hasAids?: boolean;
  /** Given if its board can be shown turned or mirrored. */
  turnScene?(scene: Scene, art: Art, turns: Turn[]): Scene;
  expert?(player: Player): ExpertTools;
  /** Its entry under Tools, and its command. web/games/docks.ts has what they open, which also takes pasted text. */
  dock?: { label: string; command: string };
  freePacks?: FreePacks;
  /** Given if a player's own image can replace its art. `sample` names the pictures that the settings show. */
  tileset?: { about: string; sample: string[] };
}
