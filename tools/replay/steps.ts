/** Moves as letters: each of `l u r d` taps that arrow, `e f g` tap the three action keys, and `.` only waits. */
import { Key } from "../../vm/registers.ts";
import { InputError } from "../io/problem.ts";
import { appendInput, type Replay } from "./replay.ts";

/** In the order of the keypad's bits. */
export const STEP_LETTERS = "urdl";
export const ACTION_LETTERS = "efg";
const ACTION_KEYS = [Key.Action, Key.Action2, Key.Action3];
export const NOT_A_STEP = /[^lurdefg.\s]/iu;
/** For messages. */
export const STEP_NAMES = "l, u, r, d, e, f, g and .";
export const STEP_FRAMES = 12;

export function keyForLetter(letter: string): Key {
  const small = letter.toLowerCase();
  return ACTION_KEYS[ACTION_LETTERS.indexOf(small)] ?? 1 << STEP_LETTERS.indexOf(small);
}

/** Letter case and white space mean nothing. */
export function stepsReplay(moves: string, framesEach: number = STEP_FRAMES): Replay {
  const stray = NOT_A_STEP.exec(moves);
  if (stray)
    throw new InputError({
      message: `move ${stray.index + 1} is "${stray[0]}", not one of ${STEP_NAMES}`,
    });
  const runs: number[] = [];
  for (const letter of moves.replace(/\s/g, "")) {
    appendInput(runs, letter === "." ? 0 : keyForLetter(letter), 1);
    appendInput(runs, 0, framesEach - 1);
  }
  return { seed: 0, options: 0, runs };
}
