/** Ticks, the time limit, and the generator that a solution's seed starts. */
import { io, play, Register, showCounter, sound, text } from "../console.ts";
import { FRAMES_PER_TICK, Header, steppingOf, TICKS_PER_SECOND } from "./layout.ts";
import { numberAt } from "./level.ts";

const WARNING_SECONDS = 10;
const NO_LIMIT = -1;

/** The tick under way, or between ticks the last one. */
export let tick = -1;
export let random = 0;
let secondsLeft = NO_LIMIT;
export let nextTickFrame = 0;

export function loadClock(): void {
  random = io[Register.Seed] & 0x7fffffff;
  secondsLeft = numberAt(Header.Time) || NO_LIMIT;
  showCounter(0, text("Time"), secondsLeft);
}

/** True on the first frame, and then on every third. */
export function startsTick(): boolean {
  if (io[Register.Frame] < nextTickFrame) return false;
  nextTickFrame += FRAMES_PER_TICK;
  tick++;
  return true;
}

/** Call it once a tick. It is true when the time is up. */
export function countDown(): boolean {
  if (secondsLeft <= 0 || tick === 0 || tick % TICKS_PER_SECOND !== 0) return false;
  showCounter(0, text("Time"), --secondsLeft);
  if (secondsLeft > 0 && secondsLeft <= WARNING_SECONDS) play(sound("tick"));
  return secondsLeft === 0;
}

export function stepping(): number {
  return steppingOf(io[Register.Options]);
}

/** Gives 31 bits. */
export function drawRandom(): number {
  return (random = (Math.imul(1103515245, random) + 12345) & 0x7fffffff);
}
