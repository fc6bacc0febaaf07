/**
 * The sliding monsters and blocks, in order, and the cursor of a pass over them. Nearly all that leave do so
 * under the cursor, so the array keeps a gap there and a pass takes time in step with the list's length.
 */
import { is, movers, State } from "./movers.ts";

const CAPACITY = 0xffff;
const sliders = new Uint16Array(CAPACITY);
export let slipCount = 0;
export let isInPass = false;
let cursor = 0;
let gap = 0;

function closeGap(): void {
  if (gap === 0) return;
  for (let index = cursor; index < slipCount; index++) sliders[index] = sliders[index + gap];
  gap = 0;
}

export function addSlider(mover: number): void {
  if (slipCount + gap === CAPACITY) closeGap();
  sliders[slipCount++ + gap] = mover;
}

export function removeSlider(mover: number): void {
  if (isInPass && hasSlider() && currentSlider() === mover) {
    gap++;
    slipCount--;
    return;
  }
  closeGap();
  let index = 0;
  while (sliders[index] !== mover) index++;
  for (slipCount--; index < slipCount; index++) sliders[index] = sliders[index + 1];
}

export function startPass(): void {
  isInPass = true;
  cursor = 0;
}

export function hasSlider(): boolean {
  return cursor < slipCount;
}

export function currentSlider(): number {
  return sliders[cursor + gap];
}

export function advanceCursor(): void {
  sliders[cursor] = currentSlider();
  cursor++;
}

/** Movers that died in the pass have kept their places until now. */
export function endPass(): void {
  closeGap();
  isInPass = false;
  let kept = 0;
  for (let index = 0; index < slipCount; index++) {
    const mover = sliders[index];
    if (is(mover, State.Dead)) movers[mover].state &= ~State.Sliding;
    else sliders[kept++] = mover;
  }
  slipCount = kept;
}
