/** What the designer can do to the map, each with its keys. Buttons and the list of keys are made from these. */
import { signal } from "@preact/signals";
import type { Tool } from "../../../tools/editor/tool-controller.ts";
import { erase } from "../../../tools/game/editing/brush.ts";
import { nearestCell } from "../../../tools/game/editing/shapes.ts";
import type { Turn } from "../../../tools/game/editing/turning.ts";
import type { Level } from "../../../tools/game/pack.ts";
import { toast } from "../../ui/toast.ts";
import type { EditorContext } from "./context.ts";
import type { Command } from "./controls.tsx";
import { showsView } from "./map/map-view.ts";

/** The game's own tool, if it has one, brings its label and key. */
const TOOLS: [Tool, string, string][] = [
  ["pencil", "Pencil", "B"],
  ["line", "Line", "L"],
  ["rectangle", "Rectangle", "R"],
  ["fill", "Fill", "F"],
  ["path", "Lay a path", "W"],
  ["eraser", "Eraser", "E"],
  ["pick", "Pick a tile from the map", "I"],
  ["select", "Select and move", "S"],
  ["game", "", ""],
  ["pan", "Move the view", "H"],
];

/** It outlasts the open pack, so that a part of one pack can go into another. */
const clipboard = signal<{ game: string; piece: Level } | null>(null);

export function toolCommands({ tools, parts, doc }: EditorContext): Command[] {
  return TOOLS.flatMap(([tool, label, key]) => {
    const shown = tool === "game" ? parts.tool : { label, key, icon: tool };
    if (!shown || (tool === "path" && !doc.model.pathPens)) return [];
    return {
      label: shown.label,
      icon: shown.icon,
      keys: [shown.key],
      run: () => tools.setTool(tool),
      pressed: () => tools.tool.value === tool,
    };
  });
}

export function historyCommands({ tools, doc }: EditorContext): Command[] {
  const step = (way: "undo" | "redo") => (): void => {
    tools.reset();
    doc[way]();
  };
  return [
    { label: "Undo", icon: "undo", keys: ["Ctrl+Z"], run: step("undo"), enabled: () => doc.canUndo },
    {
      label: "Redo",
      icon: "redo",
      keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
      run: step("redo"),
      enabled: () => doc.canRedo,
    },
  ];
}

export function selectionCommands({ tools, doc, view }: EditorContext): Command[] {
  const { selection } = tools;
  const enabled = (): boolean => selection.area !== null;
  const act = (action: () => void) => (): void => {
    tools.cancelStroke();
    action();
  };
  const copy = (): unknown => (clipboard.value = { game: doc.pack.game, piece: selection.copy() as Level });
  const paste = (): void => {
    tools.setTool("select");
    if (clipboard.value) selection.paste(clipboard.value.piece, nearestCell(doc.level, view.focus));
  };
  const selectAll = (): void => {
    tools.setTool("select");
    selection.selectAll();
  };
  const turn = (how: Turn): (() => void) =>
    act(() => selection.turn(how) || toast("There is no room to turn that."));
  const canPaste = (): boolean => clipboard.value?.game === doc.pack.game;
  return [
    { label: "Select all", icon: "grid", keys: ["Ctrl+A"], run: act(selectAll) },
    { label: "Copy", icon: "copy", keys: ["Ctrl+C"], run: act(copy), enabled },
    { label: "Cut", icon: "cut", keys: ["Ctrl+X"], run: act(() => copy() && selection.clear()), enabled },
    { label: "Paste", icon: "paste", keys: ["Ctrl+V"], run: act(paste), enabled: canPaste },
    { label: "Turn the selection", icon: "turn", keys: ["T"], run: turn("turn"), enabled },
    { label: "Mirror the selection", icon: "mirror", keys: ["M"], run: turn("mirror"), enabled },
    {
      label: "Clear the selection",
      icon: "trash",
      keys: ["Delete", "Backspace"],
      run: act(() => selection.clear()),
      enabled,
    },
  ];
}

export function eraseCommand({ tools, doc }: EditorContext): Command {
  const run = (): void => doc.setLevel(erase(doc.model, doc.level, [tools.cursor.value], tools.layer.value));
  return { label: "Erase at the cursor", keys: ["Delete", "Backspace"], run, enabled: () => !tools.isDown };
}

export function viewCommands({ view }: EditorContext): Command[] {
  const move = (action: () => void) => (): void => {
    action();
    view.redraw();
  };
  return [
    {
      label: "Outline the player's view",
      icon: "view",
      keys: ["V"],
      run: () => (showsView.value = !showsView.value),
      pressed: () => showsView.value,
    },
    { label: "Zoom out", icon: "minus", keys: ["-"], run: move(() => view.camera.zoom(Math.SQRT1_2)) },
    { label: "Show the whole map", icon: "fit", keys: ["0"], run: move(() => view.camera.fit()) },
    { label: "Zoom in", icon: "plus", keys: ["+", "="], run: move(() => view.camera.zoom(Math.SQRT2)) },
  ];
}

export function levelCommands({ doc }: EditorContext): Command[] {
  const step = (label: string, icon: Command["icon"], key: string, by: number): Command => ({
    label,
    icon,
    keys: [key],
    run: () => doc.open(doc.index + by),
    enabled: () => doc.index + by in doc.pack.levels,
  });
  return [step("Previous level", "left", "PageUp", -1), step("Next level", "right", "PageDown", 1)];
}
