/**
 * Chromium takes a flick for a fling even where nothing scrolls, and the next tap then stops that and makes no click.
 * This prevents it while `isOurs` says that the touch is the element's own.
 */
export function preventFlings(element: HTMLElement, isOurs: () => boolean): void {
  element.addEventListener("touchmove", (event) => isOurs() && event.preventDefault(), { passive: false });
}
