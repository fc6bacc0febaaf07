/** A button may go away when it is clicked. The rest of a double click must not land on what takes its place. */

const DOUBLE_CLICK_MS = 500;
const NEAR_PIXELS = 16;
const PRESSES = ["pointerdown", "mousedown", "click", "dblclick"] as const;

/** Give it any click. */
export function ignoreSecondClick(first: MouseEvent): void {
  // The path is as it was when the click began, though the button may have left the page since.
  const button = first.composedPath().find((target) => target instanceof HTMLButtonElement);
  if (!button || first.detail === 0) return;
  const swallow = (event: MouseEvent): void => {
    const isNear = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < NEAR_PIXELS;
    if (!isNear || event.composedPath().includes(button)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of PRESSES) addEventListener(type, swallow, true);
  setTimeout(() => PRESSES.forEach((type) => removeEventListener(type, swallow, true)), DOUBLE_CLICK_MS);
}
