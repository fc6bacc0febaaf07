/**
 * Move records as text, with no machine. A record is LURD, with capitals for exactly the moves of a box.
 * One in reverse mode starts with its jump in brackets, which may be empty: `[rr]uLL`.
 */
import { type Turn, turnDirection } from "../../../game/editing/turning.ts";
import type { Point } from "../../../game/pack.ts";
import { LETTERS, STEP_X, STEP_Y } from "../solver/maze.ts";

export function isReverse(record: string): boolean {
  return record.startsWith("[");
}

export function directionOf(letter: string): number {
  return LETTERS.indexOf(letter.toLowerCase());
}

export function movesBox(letter: string): boolean {
  return letter < "a";
}

/** How far the moves take the player. */
export function offsetOf(moves: string): Point {
  const offset = { x: 0, y: 0 };
  for (const letter of moves) {
    offset.x += STEP_X[directionOf(letter)];
    offset.y += STEP_Y[directionOf(letter)];
  }
  return offset;
}

export function splitJump(record: string): { jump: Point; moves: string } {
  const end = isReverse(record) ? record.indexOf("]") : -1;
  return { jump: offsetOf(record.slice(1, Math.max(end, 0))), moves: record.slice(end + 1) };
}

export function withJump({ x, y }: Point, moves: string): string {
  return `[${(x < 0 ? "l" : "r").repeat(Math.abs(x))}${(y < 0 ? "u" : "d").repeat(Math.abs(y))}]${moves}`;
}

/** Anything but the letters of moves stays as it is. */
export function turnMoves(text: string, turns: Turn[]): string {
  const turned = [...LETTERS].map((_, direction) => LETTERS[turnDirection(direction, turns)]);
  return text.replace(/[lurd]/gi, (letter) =>
    movesBox(letter) ? turned[directionOf(letter)].toUpperCase() : turned[directionOf(letter)],
  );
}

/** The four counts by which solutions compare after moves and pushes. docs/sokoban-tools.md defines them. */
export function secondaryCounts(
  record: string,
): Record<"boxLines" | "boxChanges" | "pushingSessions" | "playerLines", number> {
  const counts = { boxLines: 0, boxChanges: 0, pushingSessions: 0, playerLines: 0 };
  const reach = isReverse(record) ? -1 : 1;
  // The box that was moved last, as seen from the player.
  let box = { x: NaN, y: NaN };
  let before = " ";
  for (const letter of splitJump(record).moves) {
    const direction = directionOf(letter);
    const [x, y] = [STEP_X[direction], STEP_Y[direction]];
    if (direction !== directionOf(before)) counts.playerLines++;
    if (movesBox(letter)) {
      if (letter !== before) counts.boxLines++;
      if (before === " " || !movesBox(before)) counts.pushingSessions++;
      if (box.x !== x * reach || box.y !== y * reach) counts.boxChanges++;
      box = { x: x * reach, y: y * reach };
    } else box = { x: box.x - x, y: box.y - y };
    before = letter;
  }
  return counts;
}
