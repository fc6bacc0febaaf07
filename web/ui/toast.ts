/** Short messages that pass by themselves. Screen readers announce them. */
import { topDialog } from "./dialog.tsx";
import { surface } from "./surface.ts";

const MOST_AT_ONCE = 3;
const timers = new Map<Element, number>();
let toasts: HTMLElement | undefined;

/** Call it early, since a live region must be in the page before its text changes. */
export function placeToasts(): HTMLElement {
  toasts ??= Object.assign(document.createElement("div"), { className: "toasts" });
  toasts.setAttribute("role", "status");
  // Anything outside a modal dialog would be hidden behind it.
  const host = topDialog()?.element ?? surface();
  if (toasts.parentNode !== host) host.append(toasts);
  return toasts;
}

function dismiss(element: Element): void {
  clearTimeout(timers.get(element));
  timers.delete(element);
  element.remove();
}

export function clearToasts(selector: string = ".toast"): void {
  toasts?.querySelectorAll(selector).forEach(dismiss);
}

/** Errors stay for their full time. */
export function clearNews(): void {
  clearToasts(".info");
}

export function toast(message: string, kind: "info" | "error" = "info"): void {
  const region = placeToasts();
  clearNews();
  if (region.children.length >= MOST_AT_ONCE) dismiss(region.children[0]);
  const element = region.appendChild(document.createElement("p"));
  Object.assign(element, { className: `toast ${kind}`, textContent: message });
  timers.set(element, window.setTimeout(dismiss, Math.min(2000 + 60 * message.length, 12_000), element));
}
