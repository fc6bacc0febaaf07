/** Short messages that pass by themselves. Screen readers announce them. */
import { topDialog } from "./dialog.tsx";

const MOST_AT_ONCE = 3;
const toasts = Object.assign(document.createElement("div"), { className: "toasts" });
toasts.setAttribute("role", "status");
// A live region must be in the page before its text changes.
document.body.append(toasts);

/** Errors stay for their full time. */
export function clearNews(): void {
  toasts.querySelector(".info")?.remove();
}

export function toast(message: string, kind: "info" | "error" = "info"): void {
  // Anything outside a modal dialog would be hidden behind it.
  const host = topDialog()?.element ?? document.body;
  if (toasts.parentNode !== host) host.append(toasts);
  clearNews();
  if (toasts.children.length >= MOST_AT_ONCE) toasts.children[0].remove();
  const element = toasts.appendChild(document.createElement("p"));
  Object.assign(element, { className: `toast ${kind}`, textContent: message });
  setTimeout(() => element.remove(), Math.min(2000 + 60 * message.length, 12_000));
}
