/** The keyboard: shortcuts anywhere outside a field, and a cursor that uses the tools on the map. */
import type { Point } from "../../tools/core/pack.ts";
import { nearestCell } from "../../tools/editor/shapes.ts";
import { h } from "../dom.ts";
import { openDialog, topDialog } from "../ui/dialog.tsx";
import type { EditorContext } from "./context.ts";
import type { Command } from "./controls.ts";

const STEPS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const LEAP = 8;

const ON_THE_MAP = [
  ["Arrow keys", "Move the cursor; with Ctrl, 8 cells"],
  ["Space", "Use the tool; start or end a shape, or a move"],
  ["Shift+arrows", "Drag with the tool"],
  ["1 to 7", "The first tiles of the palette"],
  ["Right button", "Erase with the tool"],
  ["Alt+click", "Pick a tile from the map"],
  ["Wheel", "Move the view; with Ctrl, zoom"],
];

/** Such as "B", "?" or "Ctrl+Shift+Z". The Command key counts as Ctrl. */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.length === 1 ? key.toUpperCase() : key;
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && target.matches("input:not([type=checkbox]), textarea, select");
}

/** `isActive` is false while something else, such as the game, has the keys. */
export function listenToKeys(editor: EditorContext, commands: Command[], isActive: () => boolean): void {
  const { tools, view } = editor;
  let isShiftDragging = false;

  function moveCursor({ x, y }: Point, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const cells = ctrlKey || metaKey ? LEAP : 1;
    if (shiftKey && !tools.isDown) {
      isShiftDragging = true;
      tools.press(tools.cursor);
    }
    const to = nearestCell(tools.shown, { x: tools.cursor.x + x * cells, y: tools.cursor.y + y * cells });
    view.camera.reveal(to);
    tools.drag(to);
  }

  function useTool(): void {
    if (tools.isDown) return tools.release(tools.cursor);
    tools.press(tools.cursor);
    if (!["line", "rectangle", "select"].includes(tools.tool)) tools.release(tools.cursor);
  }

  function onMap(event: KeyboardEvent): boolean {
    const isUse = event.key === " " || event.key === "Enter";
    if (!isUse && !(event.key in STEPS)) return false;
    view.hover = null;
    view.canvas.focus();
    if (!isUse) moveCursor(STEPS[event.key], event);
    else if (!event.repeat) useTool();
    return true;
  }

  editor.listen("keydown", (event) => {
    if (!isActive() || topDialog() || event.defaultPrevented || typeof event.key !== "string") return;
    if (event.altKey && event.key in STEPS) return;
    const shortcut = shortcutOf(event);
    if (isField(event.target) && shortcut === "Escape") return view.canvas.focus();
    if (isField(event.target) && shortcut !== "Ctrl+S") return;
    const isForMap = event.target === view.canvas || event.target === document.body || event.key in STEPS;
    if (isForMap && onMap(event)) return event.preventDefault();
    const command = commands.find(({ keys, enabled }) => keys?.includes(shortcut) && enabled?.() !== false);
    if (!command) return;
    event.preventDefault();
    command.run();
  });

  const endDrag = (): void => {
    if (isShiftDragging && tools.isDown) tools.release(tools.cursor);
    isShiftDragging = false;
  };
  editor.listen("keyup", ({ key }) => key === "Shift" && endDrag());
  editor.listen("blur", endDrag);
}

export function showKeys(commands: Command[]): void {
  const rows = [
    ...ON_THE_MAP,
    ...commands.flatMap(({ keys, label }) => (keys && label ? [[keys[0], label]] : [])),
  ];
  const items = rows.map(([key, what]) => h("div", {}, h("dt", {}, h("kbd", {}, key)), h("dd", {}, what)));
  openDialog({ title: "Keys", wide: true, body: h("dl", { class: "editor-keys" }, ...items) });
}
