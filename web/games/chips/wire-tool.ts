/** The tool that makes and removes wires. Both ways work: a drag from start to target, and a click on each. */
import { signal } from "@preact/signals";
import type { PackDocument } from "../../../tools/editor/pack-document.ts";
import type { GameTool, Stroke } from "../../../tools/editor/tool-controller.ts";
import { isSamePoint } from "../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../tools/game/pack.ts";
import {
  freeSlot,
  isTarget,
  type ListedWire,
  toggleWire,
  wireKindAt,
} from "../../../tools/games/chips/editing/wires.ts";
import type { ChipsLevel } from "../../../tools/games/chips/level.ts";

export class WireTool implements GameTool {
  /** A wire that has its start, and waits for its target. */
  readonly pending = signal<Omit<ListedWire, "to"> | null>(null);
  /** A wire was started or ended on a cell that cannot have one. */
  onMiss: () => void = () => {};

  constructor(private readonly doc: PackDocument<ChipsLevel>) {}

  reset(): void {
    this.pending.value = null;
  }

  press(start: Point): Stroke {
    const { level } = this.doc;
    const wasWaiting = this.pending.value !== null;
    const begin = (from: Point): void => {
      const kind = wireKindAt(level, from);
      if (kind)
        this.pending.value = { kind, from, slot: kind === "teleportLinks" ? freeSlot(level, from) : 0 };
      else this.onMiss();
    };
    if (!wasWaiting) begin(start);
    const release = (to: Point): void => {
      const pending = this.pending.value;
      if (!pending) return;
      if (isSamePoint(to, pending.from)) this.pending.value = wasWaiting ? null : pending;
      else if (!isTarget(level, pending.kind, to)) begin(to);
      else {
        this.pending.value = null;
        this.doc.setLevel(toggleWire(level, { ...pending, to }));
      }
    };
    return { drag: () => {}, release };
  }
}
