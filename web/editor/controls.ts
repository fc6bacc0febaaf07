/** Fields and buttons that show part of the open pack, and keep up with it. */
import type { Level, Pack } from "../../tools/core/pack.ts";
import { clamp } from "../../tools/editor/shapes.ts";
import { h } from "../dom.ts";
import { button } from "../ui/button.ts";
import { icon, type IconName, pathIcon } from "../ui/icons.ts";
import type { EditorContext } from "./context.ts";

const PATHS = {
  line: "M5 19 19 5",
  rectangle: "M4 5h16v14H4z",
  fill: "m9 3 8 8-7 7-7-7 6-6M4 12h12m4 3c2 3 1 5 0 5s-2-2 0-5",
  eraser: "m9 20-5-5L15 4l6 6-10 10zm0 0h11M9 10l6 6",
  pick: "m12 6 6 6M14 8l4-4 2 2-4 4M13 9l-8 8-1 3 3-1 8-8",
  select: "M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4M12 4h.01M20 12h.01M12 20h.01M4 12h.01",
  wire: "M3 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0m5-2L20 4m-8 0h8v8",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  cut: "M3 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0m12 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0M8 15.5 18 3m-2 12.5L6 3",
  paste: "M9 3h6v4H9zm0 2H5v16h14V5h-4",
  turn: "M20 4v6h-6m6 0a8.3 8.3 0 1 0-1 6",
  mirror: "M12 3v18M8 8v10H2zm8 0v10h6z",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  share: "M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1",
};

export type EditorIcon = IconName | keyof typeof PATHS;

export interface Command {
  label: string;
  icon?: EditorIcon;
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
  if (name)
    element.prepend(name in PATHS ? pathIcon(PATHS[name as keyof typeof PATHS]) : icon(name as IconName));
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
