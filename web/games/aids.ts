/** What helps a player on the board, by the game's id. These load late, before the first level that has them. */
import type { GameAids } from "../screens/play/context.ts";
import { SokobanAids } from "./sokoban/aids/aids.tsx";

export const GAME_AIDS: GameAids = { sokoban: (player, options) => new SokobanAids(player, options) };
