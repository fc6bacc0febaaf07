/** Fields and buttons that show part of the open pack, and keep up with it. */
import type { Level, Pack } from "../../tools/core/pack.ts";
import { clamp } from "../../tools/editor/shapes.ts";
import { h } from "../dom.ts";
import { button } from "../ui/button.ts";
import { icon, type IconName } from "../ui/icons.ts";
import type { EditorContext } from "./context.ts";

export interface Command {
  label: string;
  icon?: IconName;
  /** As `shortcutOf` spells them. The first is shown. */
  keys?: string[];
  run: () => unknown;
  enabled?: () => boolean;
  pressed?: () => boolean;
}

/** `kind` is as for any button. */
export function commandButton(editor: EditorContext, command: Command, kind: string = "small"): HTMLElement {
  const { label, icon: name, keys, run, enabled, pressed } = command;
  const element = button(label, run, { kind }) as HTMLButtonElement;
  if (name) element.prepend(icon(name));
  if (name) element.setAttribute("aria-label", label);
  if (keys) element.title = `${label} (${keys[0]})`;
  if (enabled)
    editor.watch(
      () => [enabled()],
      () => (element.disabled = !enabled()),
    );
  if (pressed)
    editor.watch(
      () => [pressed()],
      () => element.setAttribute("aria-pressed", String(pressed())),
    );
  return element;
}

/** Shows an element only while `test` holds. */
export function shownWhen(editor: EditorContext, test: () => boolean, element: HTMLElement): HTMLElement {
  editor.watch(
    () => [test()],
    () => (element.hidden = !test()),
  );
  return element;
}

export function liveText(
  editor: EditorContext,
  read: () => string,
  element: HTMLElement = h("span"),
): HTMLElement {
  editor.watch(
    () => [read()],
    () => (element.textContent = read()),
  );
  return element;
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export interface Binding<Value> {
  get: () => Value;
  set: (value: Value) => void;
}

function follow(editor: EditorContext, control: { value: string }, get: () => string): void {
  editor.watch(
    () => [get()],
    () => control.value !== get() && (control.value = get()),
  );
}

export function textField(
  editor: EditorContext,
  label: string,
  { get, set }: Binding<string>,
  rows: number = 1,
): HTMLElement {
  const control = rows > 1 ? h("textarea", { rows }) : h("input", { type: "text", autocomplete: "off" });
  control.addEventListener("input", () => set(control.value));
  follow(editor, control, get);
  return labelled(label, control);
}

/** Whatever is typed is made a whole number in the range. */
export function numberField(
  editor: EditorContext,
  label: string,
  { get, set }: Binding<number>,
  most: number,
): HTMLElement {
  const control = h("input", { type: "number", min: 0, max: most, inputmode: "numeric" });
  const typed = (): number => clamp(Math.round(Number(control.value)) || 0, 0, most);
  control.addEventListener("input", () => set(typed()));
  control.addEventListener("blur", () => (control.value = String(get())));
  editor.watch(
    () => [get()],
    () => (document.activeElement === control && typed() === get()) || (control.value = String(get())),
  );
  return labelled(label, control);
}

export function checkField(
  editor: EditorContext,
  label: string,
  { get, set }: Binding<boolean>,
): HTMLElement {
  const control = h("input", { type: "checkbox", onchange: () => set(control.checked) });
  editor.watch(
    () => [get()],
    () => (control.checked = get()),
  );
  return h("label", { class: "check" }, control, label);
}

export function choice<Value extends string>(
  editor: EditorContext,
  options: [Value, string][],
  { get, set }: Binding<Value>,
): HTMLSelectElement {
  const control = h("select", {}, ...options.map(([value, text]) => h("option", { value }, text)));
  control.addEventListener("change", () => set(control.value as Value));
  follow(editor, control, get);
  return control;
}

export function bindLevel<L extends Level, Name extends keyof L & string>(
  { doc }: EditorContext<L>,
  name: Name,
): Binding<L[Name]> {
  return { get: () => doc.level[name], set: (value) => doc.setLevel({ ...doc.level, [name]: value }, name) };
}

export function bindPack<P extends Pack, Name extends keyof P & string>(
  { doc }: EditorContext<Level, P>,
  name: Name,
): Binding<P[Name]> {
  return {
    get: () => doc.pack[name],
    set: (value) => doc.setPack({ ...doc.pack, [name]: value }, `pack ${name}`),
  };
}
