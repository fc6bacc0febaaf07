/** Any game of one's own, for the tools. It is the smallest `Game`, and the one to copy. */
import type { Game } from "../../game/game.ts";
import { gridEditing } from "./editing.ts";
import { GRID } from "./info.ts";
import { decodeGridLevel, encodeGridLevel, type GridLevel, type GridPack } from "./level.ts";
import { readGridLevels } from "./levels-file.ts";
import { withLooseComments } from "./loose-comments.ts";
import { gridMoves } from "./moves.ts";
import { writeGridLevels } from "./write-levels.ts";

export const grid: Game<GridLevel, GridPack> = {
  ...GRID,
  encode: encodeGridLevel,
  decode: decodeGridLevel,
  packOf(cartridge, levels) {
    const { title, author, notes } = cartridge;
    return { game: "custom", title, author, notes, cartridge, levels };
  },
  // Only the rules know what a level needs.
  check: () => [],
  facts: (level) => level,
  readers: {},
  readFolderLevels: readGridLevels,
  formats: [{ id: "txt", write: writeGridLevels, carryOver: withLooseComments }],
  moves: gridMoves,
  edit: gridEditing,
};
