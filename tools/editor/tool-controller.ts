/**
 * The tool in the designer's hand. Mouse, touch and keyboard all become press, drag and release on cells.
 * A stroke is only a preview until it is released, so it can be cancelled, and is one step to undo.
 */
import { isOnMap } from "../core/cells.ts";
import type { ChipsLevel, Point } from "../core/pack.ts";
import { freeSlot, isTarget, type LinkKind, linkKindAt, toggleArrow } from "../games/chips/editing/wires.ts";
import { type Brush, erase, type Layer, paint, pick } from "./brush.ts";
import { isChips, layersOf, type Level } from "./level.ts";
import type { Workbench } from "./pack-document.ts";
import { Selection } from "./selection.ts";
import { areaBetween, flood, isInside, isSamePoint, line, nearestCell, rectangle } from "./shapes.ts";

export type Tool = "pencil" | "line" | "rectangle" | "fill" | "eraser" | "pick" | "select" | "link" | "pan";

interface Stroke {
  drag: (cell: Point) => void;
  release: (cell: Point) => void;
}

export class Hand {
  readonly bench: Workbench;
  readonly selection: Selection;
  tool: Tool = "pencil";
  brush: Brush = { tile: 1 };
  layer: Layer = "both";
  filled = false;
  /** The cell that was touched last, and that the keyboard moves. */
  cursor: Point = { x: 0, y: 0 };
  /** A link that has its start, and waits for its target. */
  linking: { kind: LinkKind; from: Point; slot: number } | null = null;
  onChange: () => void = () => {};
  /** A link was started or ended on a cell that cannot have one. */
  onMiss: () => void = () => {};
  private stroke: Stroke | null = null;
  private preview: Level | null = null;
  private toolBeforePick: Tool = "pencil";

  constructor(bench: Workbench) {
    this.bench = bench;
    this.selection = new Selection(bench);
  }

  /** The level with the stroke so far. */
  get shown(): Level {
    return this.preview ?? this.bench.level;
  }

  get isDown(): boolean {
    return this.stroke !== null;
  }

  setTool(tool: Tool): void {
    if (this.tool !== "pick") this.toolBeforePick = this.tool;
    this.tool = tool;
    this.reset();
  }

  /** A tool that does not paint gives way to the pencil. */
  setBrush(brush: Brush): void {
    this.brush = brush;
    const tool = this.tool === "pick" ? this.toolBeforePick : this.tool;
    this.setTool(["line", "rectangle", "fill"].includes(tool) ? tool : "pencil");
  }

  pickAt(cell: Point): void {
    if (isOnMap(this.shown, cell)) this.setBrush(pick(this.bench.level, cell, this.layer));
  }

  /** With `erasing`, a drawing tool erases its shape. */
  press(cell: Point, erasing: boolean = false): void {
    this.cancelStroke();
    const { level } = this.bench;
    this.cursor = nearestCell(level, cell);
    if (this.tool === "select") this.stroke = this.select(cell);
    else if (this.tool === "link") this.stroke = isChips(level) ? this.link(level, cell) : null;
    else if (this.tool === "pick") this.stroke = { drag: () => {}, release: (end) => this.pickAt(end) };
    else if (this.tool !== "pan") this.stroke = this.draw(cell, erasing || this.tool === "eraser");
    this.stroke?.drag(cell);
    this.onChange();
  }

  drag(cell: Point): void {
    this.cursor = nearestCell(this.shown, cell);
    this.stroke?.drag(cell);
    this.onChange();
  }

  release(cell: Point): void {
    const { stroke } = this;
    this.stroke = null;
    stroke?.release(cell);
    this.preview = null;
    this.onChange();
  }

  cancelStroke(): void {
    if (this.stroke) this.selection.revert();
    this.stroke = this.preview = null;
    this.onChange();
  }

  /** Lets go of the stroke, the selection and a half-made link. */
  reset(): void {
    this.linking = null;
    this.selection.set(null);
    this.cursor = nearestCell(this.bench.level, this.cursor);
    this.cancelStroke();
  }

  private draw(start: Point, erasing: boolean): Stroke {
    const { level } = this.bench;
    const trail = [start];
    const shape = (cell: Point): Point[] => {
      if (this.tool === "line") return line(start, cell);
      if (this.tool === "rectangle")
        return rectangle(areaBetween(nearestCell(level, start), nearestCell(level, cell)), this.filled);
      if (this.tool === "fill") return isOnMap(level, cell) ? flood(level, this.layersSeen(level), cell) : [];
      trail.push(...line(trail[trail.length - 1], cell));
      return trail;
    };
    let hasBegun = false;
    const drag = (cell: Point): void => {
      hasBegun ||= isOnMap(level, cell);
      const cells = shape(cell).filter(() => hasBegun);
      this.preview = erasing ? erase(level, cells, this.layer) : paint(level, cells, this.brush, this.layer);
    };
    return { drag, release: () => this.bench.setLevel(this.shown) };
  }

  private layersSeen(level: Level): Uint8Array[] {
    return isChips(level) && this.layer !== "both" ? [level[this.layer]] : layersOf(level);
  }

  private select(start: Point): Stroke {
    const { selection } = this;
    const { area } = selection;
    if (area && isInside(area, start)) {
      const corner = (cell: Point): Point => ({ x: area.x + cell.x - start.x, y: area.y + cell.y - start.y });
      return {
        drag: (cell) => (this.preview = selection.tryAt(corner(cell))),
        release: () => selection.drop(),
      };
    }
    const { level } = this.bench;
    const drag = (cell: Point): void =>
      selection.set(
        isOnMap(level, start) || isOnMap(level, cell)
          ? areaBetween(nearestCell(level, start), nearestCell(level, cell))
          : null,
      );
    return { drag, release: () => {} };
  }

  /** Both ways work: a drag from start to target, and a click on each. */
  private link(level: ChipsLevel, start: Point): Stroke {
    const wasWaiting = this.linking !== null;
    const begin = (from: Point): void => {
      const kind = linkKindAt(level, from);
      if (kind) this.linking = { kind, from, slot: kind === "teleportLinks" ? freeSlot(level, from) : 0 };
      else this.onMiss();
    };
    if (!wasWaiting) begin(start);
    const release = (to: Point): void => {
      const { linking } = this;
      if (!linking) return;
      if (isSamePoint(to, linking.from)) this.linking = wasWaiting ? null : linking;
      else if (!isTarget(level, linking.kind, to)) begin(to);
      else {
        this.linking = null;
        this.bench.setLevel(toggleArrow(level, { ...linking, to }));
      }
    };
    return { drag: () => {}, release };
  }
}
