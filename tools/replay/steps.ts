/** Moves as letters: each of `l u r d` taps that arrow, `e` taps the action key, and `.` only waits. */
import { Key } from "../../vm/registers.ts";
import { InputError } from "../io/problem.ts";
import { appendInput, type Replay } from "./replay.ts";

/** In the order of the keypad's bits. */
export const STEP_LETTERS = "urdl";
export const ACTION_LETTER = "e";
export const STEP_FRAMES = 12;

export function keyForLetter(letter: string): Key {
  const small = letter.toLowerCase();
  return small === ACTION_LETTER ? Key.Action : 1 << STEP_LETTERS.indexOf(small);
}

/** Letter case and white space mean nothing. */
export function stepsReplay(moves: string, framesEach: number = STEP_FRAMES): Replay {
  const stray = /[^lurde.\s]/iu.exec(moves);
  if (stray)
    throw new InputError({
      message: `move ${stray.index + 1} is "${stray[0]}", not one of l, u, r, d, e and .`,
    });
  const runs: number[] = [];
  for (const letter of moves.replace(/\s/g, "")) {
    appendInput(runs, letter === "." ? 0 : keyForLetter(letter), 1);
    appendInput(runs, 0, framesEach - 1);
  }
  return { seed: 0, options: 0, runs };
}
