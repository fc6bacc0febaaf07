/** The cells that each drawing tool covers. */
import { SCREEN_SIZE, TILE_SIZE } from "../../../vm/registers.ts";
import { isOnMap, pointAt } from "../cells.ts";
import type { Point, Size } from "../pack.ts";

export interface Area extends Point, Size {}

export function isSamePoint(first: Point | null, second: Point | null): boolean {
  return first?.x === second?.x && first?.y === second?.y;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function nearestCell({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function areaBetween(first: Point, second: Point): Area {
  return {
    x: Math.min(first.x, second.x),
    y: Math.min(first.y, second.y),
    width: Math.abs(first.x - second.x) + 1,
    height: Math.abs(first.y - second.y) + 1,
  };
}

/** The cells on the screen when the player is at a cell. The view stops at the map's edges. */
export function viewFrom(map: Size, { x, y }: Point): Area {
  const cells = SCREEN_SIZE / TILE_SIZE;
  const width = Math.min(cells, map.width);
  const height = Math.min(cells, map.height);
  const reach = cells >> 1;
  return {
    x: clamp(x - reach, 0, map.width - width),
    y: clamp(y - reach, 0, map.height - height),
    width,
    height,
  };
}

export function isInside(area: Area, { x, y }: Point): boolean {
  return isOnMap(area, { x: x - area.x, y: y - area.y });
}

export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** Leads a path on to a cell, by steps across sides. A step back takes the last one away. */
export function extendPath(path: Point[], to: Point): void {
  for (let at = path[path.length - 1]; !isSamePoint(at, to);) {
    const [across, down] = [to.x - at.x, to.y - at.y];
    const isAcross = Math.abs(across) >= Math.abs(down);
    at = isAcross ? { x: at.x + Math.sign(across), y: at.y } : { x: at.x, y: at.y + Math.sign(down) };
    if (isSamePoint(at, path[path.length - 2] ?? null)) path.pop();
    else path.push(at);
  }
}

export function rectangle({ x: left, y: top, width, height }: Area, filled: boolean): Point[] {
  const cells: Point[] = [];
  for (let y = 0; y < height; y++) {
    const stride = filled || y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += stride) cells.push({ x: left + x, y: top + y });
  }
  return cells;
}

/** The cells that are joined to `start` by their sides, and are the same as it in every layer. */
export function flood(size: Size, layers: Uint8Array[], start: Point): Point[] {
  const { width, height } = size;
  const first = start.y * width + start.x;
  const seen = new Uint8Array(width * height);
  const cells: Point[] = [];
  const pending = [first];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (seen[at] || layers.some((layer) => layer[at] !== layer[first])) continue;
    seen[at] = 1;
    const cell = pointAt(size, at);
    cells.push(cell);
    if (cell.x > 0) pending.push(at - 1);
    if (cell.x < width - 1) pending.push(at + 1);
    if (cell.y > 0) pending.push(at - width);
    if (cell.y < height - 1) pending.push(at + width);
  }
  return cells;
}

export function border({ width, height }: Size): Point[] {
  return rectangle({ x: 0, y: 0, width, height }, false);
}
