/** What the editor draws over a Chip's Challenge map: the monsters' order, key counts, and wires as arrows. */
import { cellsWhere, pointAt } from "../../../tools/game/cells.ts";
import { type Area, isInside, isSamePoint } from "../../../tools/game/editing/shapes.ts";
import { isTarget, type ListedWire, wiresOf } from "../../../tools/games/chips/editing/wires.ts";
import type { ChipsLevel } from "../../../tools/games/chips/level.ts";
import type { EditorContext } from "../../screens/editor/context.ts";
import { MOST_MARKS, Overlay } from "../../screens/editor/map/overlay.ts";
import { WIRE_COLOURS, wireStart } from "./wire-look.ts";
import type { WireTool } from "./wire-tool.ts";

function drawWire(overlay: Overlay, wire: ListedWire, opacity: number): void {
  overlay.arrow(wireStart(wire), wire.to, WIRE_COLOURS[wire.kind], opacity);
}

export function drawNumbers(overlay: Overlay, level: ChipsLevel, visible: Area): void {
  (level.textRules ? [] : level.monsterOrder).forEach((cell, turn) => {
    if (isInside(visible, cell)) overlay.number(cell, turn + 1, "bottom");
  });
  for (const stack of level.keyStacks.filter((cell) => isInside(visible, cell)))
    overlay.number(
      stack,
      stack.counts.reduce((sum, count) => sum + count),
      "top",
    );
}

export function drawWires(
  overlay: Overlay,
  level: ChipsLevel,
  { tools, view: { focus } }: EditorContext,
  tool: WireTool,
): void {
  const pending = tool.pending.value;
  const wires = wiresOf(level);
  const pointed = wires.filter(({ from, to }) => isSamePoint(from, focus) || isSamePoint(to, focus));
  // The others fade, so that one cell's wires can be followed through a tangle.
  const opacity = pointed.length > 0 ? 0.25 : tools.tool.value === "game" ? 0.85 : 0.6;
  for (const wire of wires.slice(0, MOST_MARKS)) drawWire(overlay, wire, opacity);
  for (const wire of pointed.slice(0, MOST_MARKS)) drawWire(overlay, wire, 1);
  if (!pending) return;
  const { kind, from } = pending;
  const isChoosy = kind !== "cloneExits" && kind !== "teleportLinks";
  const targets = isChoosy ? cellsWhere(level, (at) => isTarget(level, kind, pointAt(level, at))) : [];
  for (const cell of [from, ...targets.slice(0, MOST_MARKS)])
    overlay.frame(cell, WIRE_COLOURS[kind], cell !== from);
  if (!isSamePoint(from, focus)) drawWire(overlay, { ...pending, to: focus }, 1);
}
