/**
 * The editor's tools. Mouse, touch and keyboard all become press, drag and release on cells.
 * A stroke is only a preview until it is released, so it can be cancelled, and is one step to undo.
 */
import { isOnMap } from "../core/cells.ts";
import type { Level, Point } from "../core/pack.ts";
import { erase, paint } from "./brush.ts";
import { ALL_LAYERS, type Brush, type Layer } from "./model.ts";
import type { PackDocument } from "./pack-document.ts";
import { Selection } from "./selection.ts";
import { areaBetween, flood, isInside, line, nearestCell, rectangle } from "./shapes.ts";

/** "game" is the `GameTool`. */
export type Tool = "pencil" | "line" | "rectangle" | "fill" | "eraser" | "pick" | "select" | "game" | "pan";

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
  tool: Tool = "pencil";
  brush: Brush = { tile: 1 };
  layer: Layer = ALL_LAYERS;
  filled = false;
  /** The cell that was touched last, and that the keyboard moves. */
  cursor: Point = { x: 0, y: 0 };
  gameTool?: GameTool;
  onChange: () => void = () => {};
  private stroke: Stroke | null = null;
  private preview: Level | null = null;
  private toolBeforePick: Tool = "pencil";

  constructor(doc: PackDocument) {
    this.doc = doc;
    this.selection = new Selection(doc);
  }

  /** The level with the stroke so far. */
  get shown(): Level {
    return this.preview ?? this.doc.level;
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
    if (isOnMap(this.shown, cell)) this.setBrush(this.doc.model.pick(this.doc.level, cell, this.layer));
  }

  /** With `erasing`, a drawing tool erases its shape. */
  press(cell: Point, erasing: boolean = false): void {
    this.cancelStroke();
    const { level } = this.doc;
    this.cursor = nearestCell(level, cell);
    if (this.tool === "select") this.stroke = this.select(cell);
    else if (this.tool === "game") this.stroke = this.gameTool?.press(cell) ?? null;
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

  /** Lets go of the stroke, the selection and whatever the game's tool has begun. */
  reset(): void {
    this.gameTool?.reset();
    this.selection.set(null);
    this.cursor = nearestCell(this.doc.level, this.cursor);
    this.cancelStroke();
  }

  private draw(start: Point, erasing: boolean): Stroke {
    const { level, model } = this.doc;
    const trail = [start];
    const shape = (cell: Point): Point[] => {
      if (this.tool === "line") return line(start, cell);
      if (this.tool === "rectangle")
        return rectangle(areaBetween(nearestCell(level, start), nearestCell(level, cell)), this.filled);
      if (this.tool === "fill")
        return isOnMap(level, cell) ? flood(level, model.layers(level, this.layer), cell) : [];
      trail.push(...line(trail[trail.length - 1], cell));
      return trail;
    };
    let hasBegun = false;
    const drag = (cell: Point): void => {
      hasBegun ||= isOnMap(level, cell);
      const cells = shape(cell).filter(() => hasBegun);
      this.preview = erasing
        ? erase(model, level, cells, this.layer)
        : paint(model, level, cells, this.brush, this.layer);
    };
    return { drag, release: () => this.doc.setLevel(this.shown) };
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
