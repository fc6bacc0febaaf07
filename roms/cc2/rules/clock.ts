/** Sub-ticks and beats, and the time limit. */
import { FRAME_RATE, play, sound } from "../../console.ts";
import { Header, SUBTICKS_PER_TICK } from "../layout.ts";
import { headerNumber } from "./board.ts";

export const WALK_SUBTICKS = 12;
const TIME_ITEM_SUBTICKS = 10 * FRAME_RATE;
const WARNING_SUBTICKS = 10 * FRAME_RATE;

/** The sub-tick under way, or between frames the last one. */
export let subtick = -1;
/** Keys are read, and monsters think, only on a beat. */
export let isBeat = false;
/** In sub-ticks. It is 0 in an untimed level. */
let clock = 0;
export let isTimed = false;
let isPaused = false;

export function loadClock(): void {
  clock = FRAME_RATE * headerNumber(Header.Time);
  isTimed = clock > 0;
}

export function countDown(): void {
  if (clock > 0 && !isPaused) clock--;
}

export function startSubtick(): void {
  subtick++;
  isBeat = subtick % SUBTICKS_PER_TICK === SUBTICKS_PER_TICK - 1;
  countDown();
  if (clock > 0 && clock <= WARNING_SUBTICKS && !isPaused && clock % FRAME_RATE === 0) play(sound("tick"));
}

export function currentTick(): number {
  return Math.floor(subtick / SUBTICKS_PER_TICK);
}

export function secondsLeft(): number {
  return Math.floor((clock + FRAME_RATE - 1) / FRAME_RATE);
}

export function isLastSubtick(): boolean {
  return clock === 1 && !isPaused;
}

export function addTime(): void {
  clock += TIME_ITEM_SUBTICKS;
  isTimed = true;
}

/** In an untimed level, or with too little left, this ends the level. */
export function takeTime(): void {
  clock = Math.max(1, clock - TIME_ITEM_SUBTICKS);
  isTimed = true;
}

export function togglePause(): void {
  isPaused = !isPaused;
}
