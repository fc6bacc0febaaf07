/** The keyboard: shortcuts anywhere outside a field, and a cursor that uses the tools on the map. */
import { nearestCell } from "../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../tools/game/pack.ts";
import { openDialog, topDialog } from "../../ui/dialog.tsx";
import type { EditorContext } from "./context.ts";
import type { Command } from "./controls.tsx";
import { shortcutsOf } from "./shortcuts.ts";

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

/** The keys that a list or a menu keeps for itself. */
const LIST_KEYS = /^(Arrow.*|Home|End|Enter|Delete|Backspace| )$/;

function belongsToField({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLSelectElement) return key === "Escape" || LIST_KEYS.test(key);
  return target instanceof HTMLElement && target.matches("input:not([type=checkbox]), textarea");
}

/** The result stops the listening. */
export function listenToKeys({ tools, view }: EditorContext, commands: Command[]): () => void {
  let isShiftDragging = false;

  function moveCursor({ x, y }: Point, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const cells = ctrlKey || metaKey ? LEAP : 1;
    if (shiftKey && !tools.isDown) {
      isShiftDragging = true;
      tools.press(tools.cursor.value);
    }
    const to = nearestCell(tools.shown, {
      x: tools.cursor.value.x + x * cells,
      y: tools.cursor.value.y + y * cells,
    });
    view.camera.reveal(to);
    tools.drag(to);
  }

  function useTool(): void {
    if (tools.isDown) return tools.release(tools.cursor.value);
    tools.press(tools.cursor.value);
    if (!["line", "rectangle", "path", "select"].includes(tools.tool.value))
      tools.release(tools.cursor.value);
  }

  function onMap(event: KeyboardEvent): boolean {
    const isUse = event.key === " " || event.key === "Enter";
    if (!isUse && !(event.key in STEPS)) return false;
    view.hover.value = null;
    view.canvas.focus();
    if (!isUse) moveCursor(STEPS[event.key], event);
    else if (!event.repeat) useTool();
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (topDialog() || event.defaultPrevented || event.isComposing || typeof event.key !== "string") return;
    if (event.altKey && event.key in STEPS) return;
    const shortcuts = shortcutsOf(event);
    if (belongsToField(event) && event.key === "Escape") return view.canvas.focus();
    if (belongsToField(event) && !shortcuts.includes("Ctrl+S")) return;
    const isForMap = event.target === view.canvas || event.target === document.body || event.key in STEPS;
    if (isForMap && onMap(event)) return event.preventDefault();
    const [command] = shortcuts.flatMap((shortcut) =>
      commands.filter(({ keys, enabled }) => keys?.includes(shortcut) && enabled?.() !== false),
    );
    if (!command) return;
    event.preventDefault();
    command.run();
  }

  function endDrag(): void {
    if (isShiftDragging && tools.isDown) tools.release(tools.cursor.value);
    isShiftDragging = false;
  }
  const onKeyUp = ({ key }: KeyboardEvent): unknown => key === "Shift" && endDrag();
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  addEventListener("blur", endDrag);
  return () => {
    removeEventListener("keydown", onKeyDown);
    removeEventListener("keyup", onKeyUp);
    removeEventListener("blur", endDrag);
  };
}

export function showKeys(commands: Command[]): void {
  const rows = [
    ...ON_THE_MAP,
    ...commands.flatMap(({ keys, label }) => (keys && label ? [[keys[0], label]] : [])),
  ];
  const items = rows.map(([key, what]) => (
    <div key={what}>
      <dt>
        <kbd>{key}</kbd>
      </dt>
      <dd>{what}</dd>
    </div>
  ));
  openDialog({ title: "Keys", wide: true, body: <dl class="editor-keys">{items}</dl> });
}
