/** The map's shape, for every game here. Cells are numbered in reading order. */
import { levelByte, MAX_MAP_CELLS } from "./console.ts";

export let width = 0;
export let height = 0;
export let cellCount = 0;
/** A cell's x and y are looked up, because dividing by the width would be the dearest step of most moves. */
export const cellX = new Uint8Array(MAX_MAP_CELLS);
export const cellY = new Uint8Array(MAX_MAP_CELLS);

/** The cell number of any place off the map. */
export const NOWHERE = -1;

export function loadGrid(): void {
  width = levelByte(0);
  height = levelByte(1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      cellX[cellCount] = x;
      cellY[cellCount++] = y;
    }
  }
}

export function cellAt(x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : NOWHERE;
}
