/** What each game shows in the play screen's dock, by the game's id. These load late. */
import type { GameDocks } from "../screens/play/context.ts";
import { openRoutes } from "./chips/routes/dock.tsx";
import { openTools } from "./sokoban/dock/dock.tsx";

export const GAME_DOCKS: GameDocks = { sokoban: openTools, chips: openRoutes };
