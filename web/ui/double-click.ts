/**
 * Makes a double click on a link or button count once. Its second half would otherwise act again, or fall on
 * whatever the first half has brought under the pointer.
 */

/** The usual limits of a double click. A pointer event has no count of clicks. */
const DOUBLE_MS = 500;
const DOUBLE_PIXELS = 16;

let first: { control: Element; click: MouseEvent } | undefined;

function isStray(event: MouseEvent): boolean {
  if (!first) return false;
  const [{ control, click }, target] = [first, event.target as Element];
  if (event.type === "pointerdown") {
    const distance = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
    const isSecond = event.timeStamp - click.timeStamp < DOUBLE_MS && distance < DOUBLE_PIXELS;
    return isSecond && !control.contains(target);
  }
  // In a game or the editor, a button such as Undo is meant to be clicked quickly.
  const repeats = !control.closest(".shell") || control.closest("[data-repeats]");
  return event.detail > 1 && !(repeats && control.contains(target));
}

function onPress(event: MouseEvent): void {
  if (isStray(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click" && event.detail === 1) {
    const control = (event.target as Element).closest("a, button");
    first = control ? { control, click: event } : undefined;
  }
}

export function ignoreSecondClicks(within: HTMLElement): void {
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    within.addEventListener(type, onPress, true);
}
