/** Modal dialogs. Escape, the cross and a click outside all close one, and the focus goes back to where it was. */
import { signal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { focusedElement, surface } from "./surface.ts";
import { Button } from "./widgets.tsx";

export interface DialogAction {
  label: string;
  /** Button classes, such as "primary" or "danger". Enter in a field runs the primary action. */
  kind?: string;
  /** The dialog closes afterwards, unless this returns false. */
  run?: () => unknown;
}

export interface DialogOptions {
  title: string;
  /** What changes while the dialog is open is a component that reads signals. */
  body: ComponentChildren;
  actions?: DialogAction[];
  wide?: boolean;
  onClose?: () => void;
}

export interface Dialog {
  element: HTMLDialogElement;
  close: () => void;
}

const open = signal<Dialog[]>([]);

/** While there is one, keys and the gamepad belong to it. */
export function topDialog(): Dialog | undefined {
  return open.value[open.value.length - 1];
}

export function closeDialogs(): void {
  while (open.peek().length > 0) topDialog()?.close();
}

export function openDialog({ title, body, actions = [], wide, onClose }: DialogOptions): Dialog {
  const opener = focusedElement();
  const element = document.createElement("dialog");
  element.className = wide ? "dialog wide" : "dialog";
  element.setAttribute("aria-label", title);
  const dialog = { element, close };
  function close(): void {
    if (!open.peek().includes(dialog)) return;
    open.value = open.peek().filter((other) => other !== dialog);
    // A toast that an action has just raised outlives the dialog.
    const toasts = element.querySelector(".toasts");
    if (toasts) (topDialog()?.element ?? surface()).append(toasts);
    element.close?.();
    render(null, element);
    element.remove();
    opener?.focus({ preventScroll: true });
    onClose?.();
  }
  render(
    <div class="dialog-inside stack">
      <h2>{title}</h2>
      {body}
      {actions.length > 0 && (
        <div class="row dialog-actions">
          {actions.map(({ label, kind, run }) => (
            <Button key={label} label={label} kind={kind} run={() => run?.() === false || close()} />
          ))}
        </div>
      )}
      <Button label="Close" icon="close" kind="quiet small square dialog-close" run={close} />
    </div>,
    element,
  );
  // After Escape, "close" comes late, and a key pressed meanwhile would be lost. "cancel" is prompt, but may be skipped.
  for (const type of ["cancel", "close"]) element.addEventListener(type, close);
  element.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
    // The backdrop and the scroll bar both count as the dialog itself.
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (target === element && (x < left || x > right || y < top || y > bottom)) close();
  });
  element.addEventListener("keydown", (event) => {
    // An input method's Enter only accepts its text. Safari sends that one after the composition, as key code 229.
    if (event.isComposing || event.keyCode === 229) return;
    const primary = element.querySelector<HTMLElement>(".dialog-actions .primary");
    if (event.key !== "Enter" || !primary || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.stopPropagation();
    primary.click();
  });
  surface().append(element);
  open.value = [...open.peek(), dialog];
  // An embedded player may have been destroyed while the dialog's code was loading.
  if (!element.isConnected) close();
  // Browsers from before 2022 have no modal dialogs, but can still show the box.
  else if (element.showModal) element.showModal();
  else element.setAttribute("open", "");
  return dialog;
}

/** Asks before something that cannot be undone. */
export function confirmDialog(title: string, text: string, label: string): Promise<boolean> {
  return new Promise((resolve) => {
    const actions = [{ label: "Cancel" }, { label, kind: "danger", run: () => resolve(true) }];
    openDialog({ title, body: <p>{text}</p>, actions, onClose: () => resolve(false) });
  });
}
