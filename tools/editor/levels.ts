/** New packs and levels, and the order of a pack's levels. */
import { Direction, Tile } from "../../roms/chips/tiles.ts";
import { Square } from "../../roms/sokoban/layout.ts";
import type { ChipsLevel } from "../core/pack.ts";
import { DAT_SIDE } from "../games/chips/formats/dat.ts";
import { blankChipsLevel, chipsPackOf } from "../games/chips/level.ts";
import { paint } from "./brush.ts";
import { type EditablePack, isChips, type Level, withLevels } from "./level.ts";
import { rectangle } from "./shapes.ts";

/** Four letters that no level of the pack has. */
function newPassword(pack: EditablePack): string {
  const password = String.fromCharCode(
    ...Array.from({ length: 4 }, () => 65 + Math.floor(Math.random() * 26)),
  );
  const isTaken = pack.levels.some((level) => isChips(level) && level.password.toUpperCase() === password);
  return isTaken ? newPassword(pack) : password;
}

function room(level: Level, wall: number, player: number): Level {
  const border = rectangle({ x: 0, y: 0, width: level.width, height: level.height }, false);
  return paint(paint(level, border, { tile: wall }), [{ x: 2, y: 2 }], { tile: player });
}

/** A walled room with the player. Among DAT levels it is a DAT level. */
export function newLevel(pack: EditablePack): Level {
  const title = `Level ${pack.levels.length + 1}`;
  if (pack.game === "sokoban") {
    const board = { width: 9, height: 9, cells: new Uint8Array(81), otherGrid: false };
    return room({ ...board, title, author: "", notes: "", records: [] }, Square.Wall, Square.Player);
  }
  const { textRules = true, pathFrogs = true } = pack.levels.at(-1) ?? {};
  const map = textRules ? blankChipsLevel(15, 11) : blankChipsLevel(DAT_SIDE, DAT_SIDE);
  const level = { ...map, title, password: newPassword(pack), textRules, pathFrogs };
  return room(level, Tile.Wall, Tile.Player + Direction.South);
}

export function newPack(game: EditablePack["game"]): EditablePack {
  const title = "My levels";
  const pack: EditablePack =
    game === "chips" ? { ...chipsPackOf([]), title } : { game, title, author: "", notes: "", levels: [] };
  return withLevels(pack, [newLevel(pack)]);
}

export function copyOfLevel(pack: EditablePack, level: Level): Level {
  const copy = { ...level, title: `${level.title} (copy)`.trim() };
  return isChips(copy) && copy.password ? { ...copy, password: newPassword(pack) } : copy;
}

/** Gives the pack these levels, numbered afresh. The level that finishes the pack stays the same one. */
export function arrange(pack: EditablePack, levels: Level[]): EditablePack {
  if (pack.game === "sokoban") return withLevels(pack, levels);
  const last = levels.indexOf(pack.levels[pack.lastLevel - 1]) + 1;
  const numbered = (levels as ChipsLevel[]).map((level, index) =>
    level.number === index + 1 ? level : { ...level, number: index + 1 },
  );
  return { ...pack, levels: numbered, lastLevel: last || clampedLast(pack.lastLevel, levels.length) };
}

/** When the finishing level has gone, the one before it finishes the pack. */
function clampedLast(lastLevel: number, count: number): number {
  return lastLevel === 0 ? 0 : Math.max(1, Math.min(lastLevel - 1, count));
}
