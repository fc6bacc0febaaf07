/** What the model knows of a game. It is handed the list, and names none. */
import type { GameInfo } from "../../tools/game/game.ts";
import type { MoveCodec } from "../../tools/replay/solutions.ts";

export interface CommandInfo {
  label: string;
  /** Its usual keys, as `keyOf` names them. */
  keys: string[];
  /** A held key gives the command again and again. */
  repeats?: boolean;
}

export interface ModelGame extends GameInfo {
  moves: MoveCodec;
  /** The label of the counter that runs down to a loss, if there is one. */
  countdown?: string;
  /** The label of a counter that adds to a win's points. Players then compete for points, and not for time. */
  bonus?: string;
  /** Given if a win's score is its time. The best imported win is then a time to beat. */
  scorePerSecond?: number;
  /** The game's own commands, by names that are stored with the player's keys. */
  commands?: Record<string, CommandInfo>;
  /** The labels of the game's own settings, by their stored names. Each is off until the player turns it on. */
  settings?: Record<string, string>;
}
