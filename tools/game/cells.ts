/** Naming and finding cells, for messages that point at one. */
import type { Problem } from "../io/problem.ts";
import type { Point, Size } from "./pack.ts";

export function cellName({ x, y }: Point): string {
  return `${x}/${y}`;
}

export function pointAt({ width }: Size, at: number): Point {
  return { x: at % width, y: Math.floor(at / width) };
}

/** The cells, in reading order, whose index passes the test. */
export function cellsWhere(size: Size, test: (at: number) => boolean): Point[] {
  const cells: Point[] = [];
  for (let at = 0; at < size.width * size.height; at++) if (test(at)) cells.push(pointAt(size, at));
  return cells;
}

export function isOnMap({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** One problem for all `cells`, or none if there are none. It points at the first. */
export function problemAt(
  severity: Problem["severity"],
  cells: Point[],
  describe: (place: string) => string,
): Problem[] {
  if (cells.length === 0) return [];
  const others = cells.length > 1 ? ` (and ${cells.length - 1} more)` : "";
  return [{ severity, cell: cells[0], message: describe(cellName(cells[0]) + others) }];
}

export function checkOnePlayer(players: Point[]): Problem[] {
  if (players.length === 0) return [{ severity: "error", message: "the level has no player" }];
  const first = cellName(players[0]);
  return problemAt(
    "error",
    players.slice(1),
    (place) => `a second player at ${place}; the first is at ${first}`,
  );
}

export function indexOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}
