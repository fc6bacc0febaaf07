/** Questions about a Chip's Challenge map, for the checks and the writers. */
import { isCloneBlock, isMonsterTile, kindOf, Tile } from "../../../roms/chips/tiles.ts";
import { cellsWhere, indexOf, isOnMap } from "../../game/cells.ts";
import type { Point } from "../../game/pack.ts";
import type { ChipsLevel } from "./level.ts";

/** In either layer. */
export function hasTileAt(level: ChipsLevel, point: Point, tile: number): boolean {
  const at = indexOf(level, point);
  return isOnMap(level, point) && (level.upper[at] === tile || level.lower[at] === tile);
}

export function hasTile({ upper, lower }: ChipsLevel, tile: number): boolean {
  return upper.includes(tile) || lower.includes(tile);
}

export function cellsWith(level: ChipsLevel, tile: number): Point[] {
  return cellsWhere(level, (at) => level.upper[at] === tile || level.lower[at] === tile);
}

/** Cells whose upper tile is of this kind, in any facing. */
export function cellsOfKind(level: ChipsLevel, kind: number): Point[] {
  return cellsWhere(level, (at) => kindOf(level.upper[at]) === kind);
}

export function playersOf(level: ChipsLevel): Point[] {
  return cellsWhere(level, (at) => {
    const kind = kindOf(level.upper[at]);
    return kind === Tile.Player || (level.textRules && kind === Tile.Swimmer);
  });
}

/** A clone machine with something on it to copy. */
export function isLoadedMachine({ upper, lower }: ChipsLevel, at: number): boolean {
  return lower[at] === Tile.Cloner && (isMonsterTile(upper[at]) || isCloneBlock(upper[at]));
}

/** Whether chip text's rules keep the exit shut until the chips are collected. */
export function exitWaitsForChips(level: ChipsLevel): boolean {
  return level.chips > 0 && !hasTile(level, Tile.Socket);
}
