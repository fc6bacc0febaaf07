/** The editor, with each game's part of it. */
import { GAME_EDITORS } from "../games/editors.ts";
import { editorScreen as screenWith } from "../screens/editor/screen.ts";
import type { Prepare } from "../screens/router.ts";

export const editorScreen: Prepare = (route) => screenWith(GAME_EDITORS, route);
