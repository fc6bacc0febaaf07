/**
 * Turns the keypad into the one input a tick that the rules take. A solution's move is a key that is down
 * for one frame. Whatever is handed over is also reported, so live play can be written as a solution.
 */
import { across, withDiagonal } from "../arrows.ts";
import { ARROW_KEYS, click, io, isHeldFor, Key, newest, pressed, readKeys, Register } from "../console.ts";
import { nextTickFrame, WALK_FRAMES } from "./clock.ts";
import { RECORDED_INPUT } from "./layout.ts";

/** This wait is longer than a tap and shorter than a step, so a held key walks on without a pause. */
const REPEAT_AFTER_FRAMES = WALK_FRAMES - 1;

/** The input that Chip has yet to act on: keys or a click. */
export let waiting = 0;
/** A press since the last tick. */
let tap = 0;
/** The newest key has not had its move yet, because Chip was sliding. */
let isOwedMove = false;
let stepsLastFrame = 0;

export function readControls(hasMouse: boolean): void {
  readKeys();
  if (pressed === 0) return;
  stepsLastFrame = io[Register.Frame] + WALK_FRAMES - 1;
  if (pressed & ARROW_KEYS) {
    tap = newest;
    isOwedMove = true;
  } else if (pressed & Key.Click && hasMouse) tap = click(io[Register.PointerX], io[Register.PointerY]);
  else if (pressed & Key.Wait) io[Register.Acted] = Key.Wait;
}

/** A tap always becomes the waiting input; a held key only when Chip is ready for another move. */
export function deliverInput(isReady: boolean, hasDiagonals: boolean): void {
  if (
    tap === 0 &&
    newest !== 0 &&
    isReady &&
    waiting === 0 &&
    (isOwedMove || isHeldFor(REPEAT_AFTER_FRAMES))
  ) {
    tap = newest;
    stepsLastFrame = io[Register.Frame] + WALK_FRAMES - 1;
  }
  if (tap === 0) return;
  io[Register.Acted] = waiting = hasDiagonals ? withDiagonal(tap) : tap;
  tap = 0;
}

/** A person has pressed an arrow that has yet to be handed over. */
export function hasLiveKey(): boolean {
  return (tap & ARROW_KEYS) !== 0 && !(io[Register.Options] & RECORDED_INPUT);
}

/** Hands over a click on Chip himself, and keeps the tap for later. */
export function deliverStop(): void {
  io[Register.Acted] = waiting = click(0, 0);
}

export function takeInput(): number {
  const input = waiting;
  if (input !== 0) isOwedMove = false;
  waiting = 0;
  return input;
}

export function discardInput(): void {
  waiting = 0;
}

export function reportPace(isUnderWay: boolean, hasDiagonals: boolean): void {
  const keyWaiting = tap | waiting;
  const isInStep = io[Register.Frame] < stepsLastFrame;
  io[Register.KeyWaiting] = keyWaiting ? 1 : 0;
  io[Register.Chord] = hasDiagonals && keyWaiting ? across(keyWaiting) : 0;
  io[Register.Busy] = keyWaiting || isUnderWay || isInStep ? 1 : 0;
  io[Register.Wake] = isInStep ? Math.min(stepsLastFrame, nextTickFrame) : nextTickFrame;
}
