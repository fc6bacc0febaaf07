/** The map on its canvas. */
import { computed, effect, signal } from "@preact/signals";
import type { ToolController } from "../../../../tools/editor/tool-controller.ts";
import { isOnMap } from "../../../../tools/game/cells.ts";
import { viewFrom } from "../../../../tools/game/editing/shapes.ts";
import type { Level, Point } from "../../../../tools/game/pack.ts";
import { Camera } from "../../board/camera.ts";
import { MapCanvas } from "../../board/map-canvas.ts";
import type { EditorParts } from "../game-editor.ts";
import { sceneOf } from "./look-art.ts";
import { MOST_MARKS, Overlay } from "./overlay.ts";
import { PAPER, type Pictures } from "./pictures.ts";

/** Whether to outline what the player would see from the cell that is pointed at. It outlasts the open pack. */
export const showsView = signal(false);

export class MapView {
  readonly canvas = document.createElement("canvas");
  readonly camera = new Camera();
  /** The cell under the mouse. */
  readonly hover = signal<Point | null>(null);
  /** Cells that have a problem. */
  readonly flagged = signal<Point[]>([]);
  private readonly cells = new MapCanvas();
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly overlay = new Overlay(this.pen, this.camera);
  private readonly level = computed(() => this.tools.shown);
  private readonly scene = computed(() =>
    sceneOf(this.parts.looksOf(this.level.value, this.tools.layer.value), this.level.value),
  );
  private ghost?: { look: number; canvas: HTMLCanvasElement };
  private frame = 0;
  private stopWatching?: () => void;

  constructor(
    private readonly tools: ToolController,
    private readonly pictures: Pictures,
    private readonly parts: EditorParts,
  ) {
    Object.assign(this.canvas, { className: "editor-map", tabIndex: 0 });
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute("aria-label", "Map. The arrow keys move the cursor, and Space uses the tool.");
  }

  /** Where the designer is pointing, with whatever they use. */
  get focus(): Point {
    return this.hover.value ?? this.tools.cursor.value;
  }

  /** Keeps the canvas drawn until the result is called. */
  start(): () => void {
    const observer = new ResizeObserver(() => this.fitCanvas());
    observer.observe(this.canvas);
    this.fitCanvas();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(this.frame);
      this.stopWatching?.();
    };
  }

  /** Draws at the next frame. Only a move of the camera needs the call: a change to any signal that was drawn makes it. */
  redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.stopWatching?.();
      let isDrawn = false;
      this.stopWatching = effect(() => (isDrawn ? this.redraw() : this.draw()));
      isDrawn = true;
    });
  }

  /** Takes in the canvas's size and the map's. */
  fitCanvas(): void {
    this.measure();
    this.redraw();
  }

  private screenSize(): { width: number; height: number } {
    const { clientWidth, clientHeight } = this.canvas;
    return {
      width: Math.round(clientWidth * devicePixelRatio),
      height: Math.round(clientHeight * devicePixelRatio),
    };
  }

  private measure(): void {
    if (this.canvas.clientWidth > 0) this.camera.frame(this.screenSize(), this.tools.shown, devicePixelRatio);
  }

  private draw(): void {
    this.measure();
    const { pen, canvas, overlay, tools } = this;
    const hover = this.hover.value;
    const { left, top, cell, density } = this.camera;
    const level = tools.shown;
    const screen = this.screenSize();
    const area = this.camera.visible();
    if (canvas.width !== screen.width || canvas.height !== screen.height) Object.assign(canvas, screen);
    pen.clearRect(0, 0, screen.width, screen.height);
    if (area.width * area.height === 0) return;
    pen.fillStyle = "#6f6c96";
    pen.fillRect(
      left - density,
      top - density,
      level.width * cell + 2 * density,
      level.height * cell + 2 * density,
    );
    pen.imageSmoothingEnabled = false;
    this.cells.draw(this.scene.value, this.pictures.mapArt, this.camera);
    const scale = cell / this.cells.cellSize;
    for (const { x, y, canvas: patch } of this.cells.patches)
      pen.drawImage(patch, left + x * scale, top + y * scale, patch.width * scale, patch.height * scale);
    overlay.grid(area);
    this.drawGhost(level);
    for (const flagged of this.flagged.value.slice(0, MOST_MARKS)) overlay.frame(flagged, "#ff9c8b", true);
    this.parts.drawOverlay?.(overlay, level, area);
    if (showsView.value)
      overlay.spotlight(viewFrom(level, isOnMap(level, this.focus) ? this.focus : tools.cursor.value), area);
    if (tools.selection.area) overlay.frame(tools.selection.area, PAPER, true);
    if (hover && isOnMap(level, hover)) overlay.frame(hover, PAPER);
    if (!tools.selection.area || !hover) overlay.frame(tools.cursor.value, "#ffcb3f");
  }

  /** The brush, faintly, under the mouse. */
  private drawGhost(level: Level): void {
    const { pen, tools } = this;
    const [hover, brush, tool] = [this.hover.value, tools.brush.value, tools.tool.value];
    if (
      !hover ||
      tools.isDown ||
      !isOnMap(level, hover) ||
      !["pencil", "line", "rectangle", "fill"].includes(tool)
    )
      return;
    const look = this.parts.lookOf(brush);
    if (this.ghost?.look !== look) this.ghost = { look, canvas: this.pictures.canvas(look) };
    const { left, top, cell } = this.camera;
    pen.globalAlpha = 0.55;
    pen.drawImage(this.ghost.canvas, left + hover.x * cell, top + hover.y * cell, cell, cell);
    pen.globalAlpha = 1;
  }
}
