/** Titles such as "Lull" and "Rudd", which are spelled with the letters of moves. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import type { SokobanLevel } from "../level.ts";
import { expandMoves, looksLikeMoves } from "./lurd.ts";

const WORD = /^([LURD]?[lurd]{0,7}|[LURD]{1,8}|\(?\d{1,4}[D)]?)$/;
const MAX_WORDS = 3;
const STEPS: Record<string, number[]> = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };

/** Whether a line could be either a few words or a short record. */
export function isWordsOrMoves(text: string): boolean {
  if (!looksLikeMoves(text)) return false;
  const words = text.trim().split(/\s+/, MAX_WORDS + 1);
  return words.length <= MAX_WORDS && words.every((word) => WORD.test(word));
}

/**
 * How such a line fits a board as moves. This only tells a title from a record, and files are read where no ROM
 * is loaded, so it does not ask the machine.
 */
export function tryAsMoves(
  { width, height, cells }: SokobanLevel,
  text: string,
): "won" | "legal" | "illegal" {
  const moves = expandMoves(text);
  const player = cells.findIndex((square) => (square & Square.Player) !== 0);
  if ("fault" in moves || player < 0) return "illegal";
  const board = cells.slice();
  const squareAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? Square.Wall : board[y * width + x];
  let [x, y] = [player % width, Math.floor(player / width)];
  for (const letter of moves.text) {
    const [dx, dy] = STEPS[letter.toLowerCase()];
    [x, y] = [x + dx, y + dy];
    if (squareAt(x, y) & Square.Wall) return "illegal";
    if (!(squareAt(x, y) & Square.Box)) continue;
    if (squareAt(x + dx, y + dy) & (Square.Wall | Square.Box)) return "illegal";
    board[y * width + x] ^= Square.Box;
    board[(y + dy) * width + x + dx] ^= Square.Box;
  }
  return board.some((square) => square & Square.Goal && !(square & Square.Box)) ? "legal" : "won";
}
