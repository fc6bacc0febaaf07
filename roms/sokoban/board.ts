/** The board: loading it, and finding one's way round it. */
import { io, levelByte, MAX_MAP_CELLS, refuseLevel, Register, text } from "../console.ts";
import { cellAt, cellCount, cellX, cellY, loadGrid, NOWHERE } from "../grid.ts";
import { Header, Option, Square } from "./layout.ts";

/** Directions are 0 up, 1 right, 2 down and 3 left, as are the keypad's bits. */
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];
export const DIRECTIONS = 4;
export const DOWN = 2;

/** `Square` bits. The tools read this array by its name. */
export const board = new Uint8Array(MAX_MAP_CELLS);
/** The cells that the walls do not cut off from the player. The rest are drawn as outdoors. */
export const indoors = new Uint8Array(MAX_MAP_CELLS);
const unvisited = new Uint16Array(MAX_MAP_CELLS);

export let player = NOWHERE;
export let goals = 0;
export let filledGoals = 0;
/** The tools read this by its name too. */
export let isReverse = false;

export function neighbour(cell: number, direction: number): number {
  return cellAt(cellX[cell] + STEP_X[direction], cellY[cell] + STEP_Y[direction]);
}

export function has(cell: number, squares: Square): boolean {
  return cell !== NOWHERE && (board[cell] & squares) !== 0;
}

export function movePlayer(to: number): void {
  board[player] &= ~Square.Player;
  board[to] |= Square.Player;
  player = to;
}

export function moveBox(from: number, to: number): void {
  board[from] &= ~Square.Box;
  board[to] |= Square.Box;
  if (has(from, Square.Goal)) filledGoals--;
  if (has(to, Square.Goal)) filledGoals++;
}

function markIndoors(): void {
  let count = 0;
  indoors[player] = 1;
  unvisited[count++] = player;
  while (count > 0) {
    const cell = unvisited[--count];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = neighbour(cell, direction);
      if (next === NOWHERE || indoors[next] || has(next, Square.Wall)) continue;
      indoors[next] = 1;
      unvisited[count++] = next;
    }
  }
}

/** What lies outdoors is decoration, and stays as it is. */
function swapBoxesAndGoals(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    if (indoors[cell] && has(cell, Square.Box) !== has(cell, Square.Goal))
      board[cell] ^= Square.Box | Square.Goal;
  }
}

export function loadBoard(): void {
  loadGrid();
  let players = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    board[cell] = levelByte(Header.Size + cell);
    if (has(cell, Square.Goal)) goals++;
    if (has(cell, Square.Goal) && has(cell, Square.Box)) filledGoals++;
    if (has(cell, Square.Player)) {
      player = cell;
      players++;
    }
  }
  if (players > 0) markIndoors();
  isReverse = (io[Register.Options] & Option.Reverse) !== 0;
  if (isReverse) swapBoxesAndGoals();
  if (levelByte(Header.OtherGrid)) refuseLevel(text("the board is not drawn for a square grid"));
  else if (players === 0) refuseLevel(text("the board has no player"));
  else if (players > 1) refuseLevel(text("the board has more than one player"));
}
