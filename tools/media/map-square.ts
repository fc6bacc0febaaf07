/** The square of the screen that holds the map, for a picture without an empty margin. */
import type { Machine } from "../../vm/machine.ts";
import { SCREEN_SIZE } from "../../vm/registers.ts";

export function mapSquare(view: ReturnType<Machine["view"]>): { x: number; y: number; side: number } {
  const { mapWidth, mapHeight, cellSize, left, top } = view;
  const side = Math.min(SCREEN_SIZE, Math.max(mapWidth, mapHeight) * cellSize || SCREEN_SIZE);
  const start = (edge: number, cells: number): number =>
    Math.max(0, Math.min(SCREEN_SIZE - side, edge + ((cells * cellSize - side) >> 1)));
  return { x: start(left, mapWidth), y: start(top, mapHeight), side };
}
