/** Follows the arrow keys from frame to frame, to tell a tap from a hold. */
import { ARROW_KEYS, io, Register } from "../console.ts";

/** The keys that are down, and those of them that went down in this frame. */
export let held = 0;
export let pressed = 0;
/** The held arrows that went down last; when those are let go, the ones that are left. */
export let newest = 0;
let pressedOnFrame = 0;

/** Call it once, at the start of `frame`. */
export function readKeys(): void {
  pressed = io[Register.Keypad] & ~held;
  held = io[Register.Keypad];
  if (pressed & ARROW_KEYS) {
    newest = pressed & ARROW_KEYS;
    pressedOnFrame = io[Register.Frame];
  } else newest = newest & held || held & ARROW_KEYS;
}

/** Whether the newest arrow has been down for at least so many frames. */
export function isHeldFor(frames: number): boolean {
  return newest !== 0 && io[Register.Frame] - pressedOnFrame >= frames;
}
