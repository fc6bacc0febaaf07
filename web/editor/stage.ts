/** The middle of the editor: the tools, the options of the chosen one, the map, and what is under the cursor. */
import { cellName, isOnMap } from "../../tools/core/cells.ts";
import { ALL_LAYERS, type Layer } from "../../tools/editor/model.ts";
import type { Tool } from "../../tools/editor/tool-controller.ts";
import { h } from "../dom.ts";
import { selectionCommands, toolCommands, viewCommands } from "./commands.ts";
import type { EditorContext } from "./context.ts";
import { checkField, choice, commandButton, liveText, shownWhen } from "./controls.ts";
import { listenToPointer } from "./pointer.ts";

const ADVICE: Partial<Record<Tool, string>> = {
  pencil: "Draw with the chosen tile.",
  line: "Drag from one end to the other.",
  fill: "Fills the cells that are joined and alike.",
  eraser: "Takes the top thing off a cell.",
  pick: "Point at a cell to draw with its tile.",

  pan: "Drag the map, or point at a cell to look at it.",
};

function layerChoice(editor: EditorContext, names: [Layer, string][]): HTMLElement {
  const { tools } = editor;
  const set = (layer: Layer): void => {
    tools.layer = layer;
    tools.cancelStroke();
  };
  const layers = choice(editor, names, { get: () => tools.layer, set });
  layers.setAttribute("aria-label", "Layer");
  return shownWhen(
    editor,
    () => tools.layer !== ALL_LAYERS || (tools.tool !== "select" && tools.tool !== "game"),
    layers,
  );
}

function toolOptions(editor: EditorContext): HTMLElement {
  const { tools, parts } = editor;
  const during = (test: () => boolean, ...children: HTMLElement[]): HTMLElement =>
    shownWhen(editor, test, h("div", { class: "editor-group" }, ...children));
  const advice = (): string => (tools.tool === "game" ? parts.tool?.advice() : ADVICE[tools.tool]) ?? "";
  const filled = { get: () => tools.filled, set: (value: boolean) => void (tools.filled = value) };
  return h(
    "div",
    { class: "editor-options" },
    parts.tool?.options(),
    during(() => tools.tool === "rectangle", checkField(editor, "Filled", filled)),
    during(
      () => tools.tool === "select",
      ...selectionCommands(editor).map((command) => commandButton(editor, command, "small square")),
    ),
    liveText(editor, advice, h("p", { class: "muted", role: "status" })),
    parts.layers && layerChoice(editor, parts.layers),
  );
}

function statusBar(editor: EditorContext): HTMLElement {
  const { tools, view } = editor;
  const place = h("p", { class: "editor-place" });
  const spoken = h("p", { class: "visually-hidden", role: "status" });
  editor.watch(
    () => [view.focus.x, view.focus.y, tools.shown, tools.selection.area],
    () => {
      const cell = isOnMap(tools.shown, view.focus) ? view.focus : tools.cursor;
      const { area } = tools.selection;
      const size = area ? ` · ${area.width} × ${area.height} selected` : "";
      place.replaceChildren(
        h("b", {}, cellName(cell)),
        ` ${editor.parts.describeCell(tools.shown, cell)}${size}`,
      );
      if (!view.hover) spoken.textContent = place.textContent;
    },
  );
  const zoom = viewCommands(editor).map((command) => commandButton(editor, command, "quiet small square"));
  return h("div", { class: "editor-status" }, place, spoken, ...zoom);
}

export function stage(editor: EditorContext): HTMLElement {
  const { tools, view } = editor;
  listenToPointer(editor);
  const observer = new ResizeObserver(() => view.refresh());
  observer.observe(view.canvas);
  editor.onClose(() => observer.disconnect());
  editor.watch(
    () => [tools.tool],
    () => (view.canvas.dataset.tool = tools.tool),
  );
  // A shape begun with the keyboard would otherwise undo what is typed into a field meanwhile.
  view.canvas.addEventListener("blur", () => tools.cancelStroke());

  const buttons = toolCommands(editor).map((command) => commandButton(editor, command, "small square"));
  return h(
    "section",
    { class: "editor-stage", "aria-label": "Map and tools" },
    h("div", { class: "editor-tools", role: "group", "aria-label": "Tools" }, ...buttons),
    toolOptions(editor),
    h("div", { class: "editor-frame" }, view.canvas),
    statusBar(editor),
  );
}
