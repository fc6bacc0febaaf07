/** Modal dialogs. Escape, the cross and a click outside all close one, and the focus goes back to where it was. */
import { type Child, h } from "../dom.ts";
import { button } from "./button.ts";

export interface DialogAction {
  label: string;
  /** Button classes, such as "primary" or "danger". Enter in a field runs the primary action. */
  kind?: string;
  /** The dialog closes afterwards, unless this returns false. */
  run?: () => unknown;
}

export interface DialogOptions {
  title: string;
  body: Child | Child[];
  actions?: DialogAction[];
  wide?: boolean;
  onClose?: () => void;
}

export interface Dialog {
  element: HTMLDialogElement;
  close: () => void;
}

const open: Dialog[] = [];

/** While there is one, keys and the gamepad belong to it. */
export function topDialog(): Dialog | undefined {
  return open[open.length - 1];
}

export function closeDialogs(): void {
  while (open.length > 0) topDialog()?.close();
}

export function openDialog({ title, body, actions = [], wide, onClose }: DialogOptions): Dialog {
  const opener = document.activeElement as HTMLElement | null;
  const element = h("dialog", { class: wide ? "dialog wide" : "dialog", "aria-label": title });
  const dialog = { element, close };
  function close(): void {
    if (!open.includes(dialog)) return;
    open.splice(open.indexOf(dialog), 1);
    // A toast that an action has just raised outlives the dialog.
    const toasts = element.querySelector(".toasts");
    if (toasts) (topDialog()?.element ?? document.body).append(toasts);
    element.close?.();
    element.remove();
    opener?.focus({ preventScroll: true });
    onClose?.();
  }
  const buttons = actions.map(({ label, kind, run }) =>
    button(label, () => run?.() === false || close(), { kind }),
  );
  const primary = buttons.find((candidate) => candidate.classList.contains("primary"));
  element.append(
    h(
      "div",
      { class: "dialog-inside stack" },
      h("h2", {}, title),
      ...[body].flat(),
      buttons.length > 0 && h("div", { class: "row dialog-actions" }, ...buttons),
      button("Close", close, { icon: "close", kind: "quiet small square dialog-close" }),
    ),
  );
  element.addEventListener("close", close);
  element.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
    // The backdrop and the scroll bar both count as the dialog itself.
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (target === element && (x < left || x > right || y < top || y > bottom)) close();
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !primary || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
    primary.click();
  });
  open.push(dialog);
  document.body.append(element);
  // Browsers from before 2022 have no modal dialogs, but can still show the box.
  if (element.showModal) element.showModal();
  else element.setAttribute("open", "");
  return dialog;
}

/** Asks before something that cannot be undone. */
export function confirmDialog(title: string, text: string, label: string): Promise<boolean> {
  return new Promise((resolve) => {
    const actions = [{ label: "Cancel" }, { label, kind: "danger", run: () => resolve(true) }];
    openDialog({ title, body: h("p", {}, text), actions, onClose: () => resolve(false) });
  });
}
