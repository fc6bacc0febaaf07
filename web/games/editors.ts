/** Each game's part of the editor, by the game's id. These load late, with the editor. */
import type { GameEditor } from "../screens/editor/game-editor.ts";
import { chipsEditor } from "./chips/editor.tsx";
import { gridEditor } from "./grid/editor.tsx";
import { sokobanEditor } from "./sokoban/editor.tsx";

export const GAME_EDITORS: Record<string, GameEditor> = {
  chips: chipsEditor,
  sokoban: sokobanEditor,
  custom: gridEditor,
};
