/** What each game shows in the play screen's dock, by the game's id. These load late. */
import type { GameDocks } from "../screens/play/context.ts";
import { openRoutes } from "./chips/routes/dock.tsx";

export const GAME_DOCKS: GameDocks = { chips: openRoutes };
