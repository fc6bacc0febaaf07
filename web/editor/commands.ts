/** What the designer can do to the map, each with its keys. Buttons and the list of keys are made from these. */
import { erase } from "../../tools/editor/brush.ts";
import { isChips, type Level } from "../../tools/editor/level.ts";
import { nearestCell } from "../../tools/editor/shapes.ts";
import type { Tool } from "../../tools/editor/tool-controller.ts";
import type { Turn } from "../../tools/editor/turning.ts";
import { toast } from "../ui/toast.ts";
import type { Desk } from "./context.ts";
import type { Command } from "./controls.ts";

const TOOLS: [Tool, string, string][] = [
  ["pencil", "Pencil", "B"],
  ["line", "Line", "L"],
  ["rectangle", "Rectangle", "R"],
  ["fill", "Fill", "F"],
  ["eraser", "Eraser", "E"],
  ["pick", "Pick a tile from the map", "I"],
  ["select", "Select and move", "S"],
  ["link", "Link", "K"],
  ["pan", "Move the view", "H"],
];

/** It outlasts the desk, so that a part of one pack can go into another. */
let clipboard: Level | null = null;

export function toolCommands({ hand, bench }: Desk): Command[] {
  return TOOLS.filter(([tool]) => tool !== "link" || isChips(bench.level)).map(([tool, label, key]) => ({
    label,
    icon: tool,
    keys: [key],
    run: () => hand.setTool(tool),
    pressed: () => hand.tool === tool,
  }));
}

export function historyCommands({ hand, bench }: Desk): Command[] {
  const step = (way: "undo" | "redo") => (): void => {
    hand.reset();
    bench[way]();
  };
  return [
    { label: "Undo", icon: "undo", keys: ["Ctrl+Z"], run: step("undo"), enabled: () => bench.canUndo },
    {
      label: "Redo",
      icon: "redo",
      keys: ["Ctrl+Y", "Ctrl+Shift+Z"],
      run: step("redo"),
      enabled: () => bench.canRedo,
    },
  ];
}

export function selectionCommands(desk: Desk): Command[] {
  const { hand, bench, view } = desk;
  const { selection } = hand;
  const enabled = (): boolean => selection.area !== null;
  const act = (action: () => void) => (): void => {
    hand.cancelStroke();
    action();
    desk.refresh();
  };
  const copy = (): unknown => (clipboard = selection.copy());
  const paste = (): void => {
    hand.setTool("select");
    selection.paste(clipboard as Level, nearestCell(bench.level, view.focus));
  };
  const selectAll = (): void => {
    hand.setTool("select");
    selection.selectAll();
  };
  const turn = (how: Turn): (() => void) =>
    act(() => selection.turn(how) || toast("There is no room to turn that."));
  const canPaste = (): boolean => clipboard !== null && isChips(clipboard) === isChips(bench.level);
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

export function eraseCommand({ hand, bench }: Desk): Command {
  const run = (): void => bench.setLevel(erase(bench.level, [hand.cursor], hand.layer));
  return { label: "Erase at the cursor", keys: ["Delete", "Backspace"], run, enabled: () => !hand.isDown };
}

export function viewCommands({ view }: Desk): Command[] {
  const move = (action: () => void) => (): void => {
    action();
    view.refresh();
  };
  return [
    { label: "Zoom out", icon: "minus", keys: ["-"], run: move(() => view.camera.zoom(Math.SQRT1_2)) },
    { label: "Show the whole map", icon: "fit", keys: ["0"], run: move(() => view.camera.fit()) },
    { label: "Zoom in", icon: "plus", keys: ["+", "="], run: move(() => view.camera.zoom(Math.SQRT2)) },
  ];
}

export function levelCommands({ bench }: Desk): Command[] {
  const step = (label: string, icon: Command["icon"], key: string, by: number): Command => ({
    label,
    icon,
    keys: [key],
    run: () => bench.open(bench.index + by),
    enabled: () => bench.index + by in bench.pack.levels,
  });
  return [step("Previous level", "left", "PageUp", -1), step("Next level", "right", "PageDown", 1)];
}
