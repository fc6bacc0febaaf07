/**
 * The editor's tools. Mouse, touch and keyboard all become press, drag and release on cells.
 * A stroke is only a preview until it is released, so it can be cancelled, and is one step to undo.
 */
import { signal } from "@preact/signals";
import { isOnMap } from "../game/cells.ts";
import { erase, paint, paintPath } from "../game/editing/brush.ts";
import { ALL_LAYERS, type Brush, type Layer } from "../game/editing/model.ts";
import {
  areaBetween,
  extendPath,
  flood,
  isInside,
  line,
  nearestCell,
  rectangle,
} from "../game/editing/shapes.ts";
import type { Level, Point } from "../game/pack.ts";
import type { PackDocument } from "./pack-document.ts";
import { Selection } from "./selection.ts";

/** "game" is the `GameTool`. */
export type Tool =
  "pencil" | "line" | "rectangle" | "fill" | "path" | "eraser" | "pick" | "select" | "game" | "pan";

export interface Stroke {
  drag: (cell: Point) => void;
  release: (cell: Point) => void;
}

/** A tool that only one game has. */
export interface GameTool {
  press(cell: Point): Stroke;
  reset(): void;
}

export class ToolController {
  readonly doc: PackDocument;
  readonly selection: Selection;
  readonly tool = signal<Tool>("pencil");
  readonly brush = signal<Brush>({ tile: 1 });
  readonly layer = signal<Layer>(ALL_LAYERS);
  readonly filled = signal(false);
  /** Which of the game's `pathPens` is in use. */
  readonly pathPen = signal(0);
  /** The cell that was touched last, and that the keyboard moves. */
  readonly cursor = signal<Point>({ x: 0, y: 0 });
  gameTool?: GameTool;
  private readonly stroke = signal<Stroke | null>(null);
  private readonly preview = signal<Level | null>(null);
  private toolBeforePick: Tool = "pencil";

  constructor(doc: PackDocument) {
    this.doc = doc;
    this.selection = new Selection(doc);
  }

  /** The level with the stroke so far. */
  get shown(): Level {
    return this.preview.value ?? this.doc.level;
  }

  get isDown(): boolean {
    return this.stroke.value !== null;
  }

  setTool(tool: Tool): void {
    if (this.tool.value !== "pick") this.toolBeforePick = this.tool.value;
    this.tool.value = tool;
    this.reset();
  }

  /** A tool that does not paint gives way to the pencil. */
  setBrush(brush: Brush): void {
    this.brush.value = brush;
    const tool = this.tool.value === "pick" ? this.toolBeforePick : this.tool.value;
    this.setTool(["line", "rectangle", "fill"].includes(tool) ? tool : "pencil");
  }

  pickAt(cell: Point): void {
    if (isOnMap(this.shown, cell)) this.setBrush(this.doc.model.pick(this.doc.level, cell, this.layer.value));
  }

  /** With `erasing`, a drawing tool erases its shape. */
  press(cell: Point, erasing: boolean = false): void {
    this.cancelStroke();
    this.cursor.value = nearestCell(this.doc.level, cell);
    this.stroke.value = this.begin(cell, erasing);
    this.stroke.value?.drag(cell);
  }

  drag(cell: Point): void {
    this.cursor.value = nearestCell(this.shown, cell);
    this.stroke.value?.drag(cell);
  }

  release(cell: Point): void {
    const stroke = this.stroke.value;
    this.stroke.value = null;
    stroke?.release(cell);
    this.preview.value = null;
  }

  cancelStroke(): void {
    if (this.stroke.value) this.selection.revert();
    this.stroke.value = this.preview.value = null;
  }

  /** Lets go of the stroke, the selection and whatever the game's tool has begun. */
  reset(): void {
    this.gameTool?.reset();
    this.selection.set(null);
    this.cursor.value = nearestCell(this.doc.level, this.cursor.value);
    this.cancelStroke();
  }

  private begin(cell: Point, erasing: boolean): Stroke | null {
    const tool = this.tool.value;
    if (tool === "select") return this.select(cell);
    if (tool === "game") return this.gameTool?.press(cell) ?? null;
    if (tool === "path" && !erasing) return this.layPath();
    if (tool === "pick") return { drag: () => {}, release: (end) => this.pickAt(end) };
    return tool === "pan" ? null : this.draw(cell, erasing || tool === "eraser");
  }

  private draw(start: Point, erasing: boolean): Stroke {
    const { level, model } = this.doc;
    const trail = [start];
    const shape = (cell: Point): Point[] => {
      if (this.tool.value === "line") return line(start, cell);
      if (this.tool.value === "rectangle")
        return rectangle(areaBetween(nearestCell(level, start), nearestCell(level, cell)), this.filled.value);
      if (this.tool.value === "fill")
        return isOnMap(level, cell) ? flood(level, model.layers(level, this.layer.value), cell) : [];
      trail.push(...line(trail[trail.length - 1], cell));
      return trail;
    };
    let hasBegun = false;
    const drag = (cell: Point): void => {
      hasBegun ||= isOnMap(level, cell);
      const cells = shape(cell).filter(() => hasBegun);
      this.preview.value = erasing
        ? erase(model, level, cells, this.layer.value)
        : paint(model, level, cells, this.brush.value, this.layer.value);
    };
    return { drag, release: () => this.doc.setLevel(this.shown) };
  }

  private layPath(): Stroke {
    const { level, model } = this.doc;
    const path: Point[] = [];
    const drag = (cell: Point): void => {
      if (path.length > 0) extendPath(path, nearestCell(level, cell));
      else if (isOnMap(level, cell)) path.push(cell);
      this.preview.value = paintPath(
        model,
        level,
        path,
        model.pathPens![this.pathPen.value],
        this.layer.value,
      );
    };
    return { drag, release: () => this.doc.setLevel(this.shown) };
  }

  private select(start: Point): Stroke {
    const { selection } = this;
    const { area } = selection;
    if (area && isInside(area, start)) {
      const corner = (cell: Point): Point => ({ x: area.x + cell.x - start.x, y: area.y + cell.y - start.y });
      return {
        drag: (cell) => (this.preview.value = selection.tryAt(corner(cell))),
        release: () => selection.drop(),
      };
    }
    const { level } = this.doc;
    const drag = (cell: Point): void =>
      selection.set(
        isOnMap(level, start) || isOnMap(level, cell)
          ? areaBetween(nearestCell(level, start), nearestCell(level, cell))
          : null,
      );
    return { drag, release: () => {} };
  }
}
