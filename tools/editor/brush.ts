/** Painting, erasing and picking up cells, in either game. */
import { Square } from "../../roms/sokoban/layout.ts";
import { isOnMap } from "../core/cells.ts";
import type { KeyStack, Point, SokobanLevel } from "../core/pack.ts";
import { eraseChips, hasFacing, paintChips, withoutPlayers } from "../games/chips/editing/brush.ts";
import { aimedTiles } from "../games/chips/editing/wires.ts";
import { isLoadedMachine, playersOf } from "../games/chips/map.ts";
import { isChips, type Level } from "./level.ts";
import { isSamePoint } from "./shapes.ts";

export interface Brush {
  /** A `Tile`, or in Sokoban `Square` bits. */
  tile: number;
  /** The tile comes on a clone machine. */
  machine?: boolean;
  /** Lays this stack of keys, and leaves the tiles alone. */
  keys?: KeyStack["counts"];
}

/** With "both" each tile goes where it belongs. The others set that one layer and nothing else. */
export type Layer = "both" | "upper" | "lower";

/** Each cell of the map once, where it was last listed. */
function distinct(level: Level, cells: Point[]): Point[] {
  const last = new Int32Array(level.width * level.height);
  const onMap = cells.filter((cell) => isOnMap(level, cell));
  onMap.forEach(({ x, y }, index) => (last[y * level.width + x] = index));
  return onMap.filter(({ x, y }, index) => last[y * level.width + x] === index);
}

function changeSquares(
  level: SokobanLevel,
  points: Point[],
  change: (square: number) => number,
): SokobanLevel {
  const cells = level.cells.slice();
  for (const { x, y } of points) cells[y * level.width + x] = change(cells[y * level.width + x]);
  return { ...level, cells };
}

export function hasPlayer(level: Level): boolean {
  return isChips(level) ? playersOf(level).length > 0 : level.cells.some((square) => square & Square.Player);
}

export function removePlayer<L extends Level>(level: L): L {
  if (isChips(level)) return withoutPlayers(level) as L;
  return { ...level, cells: level.cells.map((square) => square & ~Square.Player) };
}

/** A goal goes under a box or the player, and they go on a goal. There is one player. */
function paintSokoban(level: SokobanLevel, points: Point[], tile: number): SokobanLevel {
  const figures = Square.Box | Square.Player;
  const kept = tile === Square.Goal ? figures : tile & figures ? Square.Goal : 0;
  const change = (square: number): number => (square & kept) | tile;
  if (tile & Square.Player) return changeSquares(removePlayer(level), points.slice(-1), change);
  return changeSquares(level, points, change);
}

export function paint(level: Level, cells: Point[], brush: Brush, layer: Layer = "both"): Level {
  const points = distinct(level, cells);
  if (points.length === 0) return level;
  return isChips(level) ? paintChips(level, points, brush, layer) : paintSokoban(level, points, brush.tile);
}

/** Takes the top thing off each cell. */
export function erase(level: Level, cells: Point[], layer: Layer = "both"): Level {
  const points = distinct(level, cells);
  if (isChips(level)) return eraseChips(level, points, layer);
  return changeSquares(level, points, (square) => (square === Square.Goal ? 0 : square & Square.Goal));
}

/** The brush that paints the top thing of a cell. */
export function pick(level: Level, cell: Point, layer: Layer = "both"): Brush {
  const at = cell.y * level.width + cell.x;
  if (!isChips(level)) return { tile: level.cells[at] };
  if (layer !== "both") return { tile: level[layer][at] };
  if (isLoadedMachine(level, at)) return { tile: aimedTiles(level)[at], machine: true };
  const stack = level.keyStacks.find((keys) => isSamePoint(keys, cell));
  return stack && !hasFacing(level.upper[at]) ? { tile: 0, keys: stack.counts } : { tile: level.upper[at] };
}
