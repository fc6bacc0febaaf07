/**
 * Shows each part of a box whole, or leaves it out. A part that may be left out has a `data-rank`, and the lowest
 * ranks get the room first. The style sheet hides whatever has `data-left-out`.
 */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { display } from "./devices.ts";

export function overflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
}

export function showWhatFits(box: HTMLElement): void {
  const parts = Array.from(box.querySelectorAll<HTMLElement>("[data-rank]"));
  const leaveOut = (part: HTMLElement, isOut: boolean): boolean =>
    part.toggleAttribute("data-left-out", isOut);
  for (const part of parts) leaveOut(part, false);
  if (!overflows(box)) return;
  for (const part of parts) leaveOut(part, true);
  for (const part of parts.sort((one, other) => Number(one.dataset.rank) - Number(other.dataset.rank))) {
    leaveOut(part, false);
    leaveOut(part, overflows(box));
  }
}

/** Gives the box's ref. The box is fitted whenever `content` or the screen's room changes. */
export function useFitting<Box extends HTMLElement>(
  content: unknown[],
  fit: (box: HTMLElement) => void = showWhatFits,
): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    // The layout sizes the screen, and so the box, after this effect.
    void Promise.resolve().then(() => box.current && fit(box.current));
  }, [display.value, ...content]);
  return box;
}
