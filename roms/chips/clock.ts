/** Ticks, the time limit, and the generator that a solution's seed starts. */
import { io, play, Register, showCounter, sound, text } from "../console.ts";
import { DIRECTION_BITS } from "./directions.ts";
import { FRAMES_PER_TICK, Header, steppingOf, TICKS_PER_SECOND } from "./layout.ts";
import { numberAt } from "./level.ts";

const WARNING_SECONDS = 10;
const NO_LIMIT = -1;
/** The clock's place on the panel. */
const TIME_COUNTER = 0;
export const RANDOM_BITS = 31;
const RANDOM_MASK = 0x7fffffff;

/** A walk of one cell takes this long. As a bit of the tick, it tells odd moves from even ones. */
export const TICKS_PER_MOVE = 4;
export const WALK_FRAMES = TICKS_PER_MOVE * FRAMES_PER_TICK;

/** The tick under way, or between ticks the last one. */
export let tick = -1;
export let random = 0;
let secondsLeft = NO_LIMIT;
export let nextTickFrame = 0;

export function loadClock(): void {
  random = io[Register.Seed] & RANDOM_MASK;
  secondsLeft = numberAt(Header.Time) || NO_LIMIT;
  showCounter(TIME_COUNTER, text("Time"), secondsLeft);
}

/** A tick starts on the first frame, and then on every third. */
export function startsTick(): boolean {
  if (io[Register.Frame] < nextTickFrame) return false;
  nextTickFrame += FRAMES_PER_TICK;
  tick++;
  return true;
}

/** Runs the clock for one tick, and says whether the time is up. */
export function countDown(): boolean {
  if (secondsLeft <= 0 || tick === 0 || tick % TICKS_PER_SECOND !== 0) return false;
  showCounter(TIME_COUNTER, text("Time"), --secondsLeft);
  if (secondsLeft > 0 && secondsLeft <= WARNING_SECONDS) play(sound("tick"));
  return secondsLeft === 0;
}

/** Shows the time left at a win, whose tick may be one that `countDown` does not reach. */
export function stopClock(finalTick: number): void {
  if (secondsLeft === NO_LIMIT) return;
  const left = numberAt(Header.Time) - ((finalTick / TICKS_PER_SECOND) | 0);
  showCounter(TIME_COUNTER, text("Time"), Math.max(left, 0));
}

/** A solution's offset of 0 to 7 ticks, which decides when the slow monsters move. */
export function stepping(): number {
  return steppingOf(io[Register.Options]);
}

/** The linear congruential generator of the C standard's example, on which recorded solutions depend. */
export function nextRandom(): number {
  return (random = (Math.imul(1103515245, random) + 12345) & RANDOM_MASK);
}

/** 0 to 3, from the top bits of the next random number. */
export function randomQuarter(): number {
  return nextRandom() >> (RANDOM_BITS - DIRECTION_BITS);
}
