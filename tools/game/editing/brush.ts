/** Painting and erasing cells, in any game. */
import { isOnMap } from "../cells.ts";
import type { Level, Point } from "../pack.ts";
import { ALL_LAYERS, type Brush, type EditModel, type Layer } from "./model.ts";

/** Each cell of the map once, where it was last listed. */
function distinct(level: Level, cells: Point[]): Point[] {
  const last = new Int32Array(level.width * level.height);
  const onMap = cells.filter((cell) => isOnMap(level, cell));
  onMap.forEach(({ x, y }, index) => (last[y * level.width + x] = index));
  return onMap.filter(({ x, y }, index) => last[y * level.width + x] === index);
}

export function paint(
  model: EditModel,
  level: Level,
  cells: Point[],
  brush: Brush,
  layer: Layer = ALL_LAYERS,
): Level {
  const points = distinct(level, cells);
  return points.length === 0 ? level : model.paint(level, points, brush, layer);
}

export function erase(model: EditModel, level: Level, cells: Point[], layer: Layer = ALL_LAYERS): Level {
  return model.erase(level, distinct(level, cells), layer);
}

/** For a game with one layer of `cells`. */
export function changeCells<L extends Level & { cells: Uint8Array }>(
  level: L,
  points: Point[],
  change: (tile: number) => number,
): L {
  const cells = level.cells.slice();
  for (const { x, y } of points) cells[y * level.width + x] = change(cells[y * level.width + x]);
  return { ...level, cells };
}
