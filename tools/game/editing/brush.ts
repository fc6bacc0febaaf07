/** Painting and erasing cells, in any game. */
import { indexOf, isOnMap } from "../cells.ts";
import type { Level, Point } from "../pack.ts";
import { ALL_LAYERS, type Brush, type EditModel, type Layer, type PathPen } from "./model.ts";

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

export function paintPath(model: EditModel, level: Level, path: Point[], pen: PathPen, layer: Layer): Level {
  const brushes = pen.brushesAlong(path);
  const last = new Map(path.map((cell, step) => [indexOf(level, cell), step]));
  const steps = [...last.values()];
  // Painting copies the map, so it is done once for each tile and not for each cell.
  return [...new Map(brushes.map((brush) => [brush.tile, brush])).values()].reduce((painted, brush) => {
    const cells = steps.filter((step) => brushes[step].tile === brush.tile).map((step) => path[step]);
    return paint(model, painted, cells, brush, layer);
  }, level);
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
