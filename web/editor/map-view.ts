/** The map on its canvas. */
import { isOnMap } from "../../tools/core/cells.ts";
import type { Level, Point } from "../../tools/core/pack.ts";
import type { Brush, Layer } from "../../tools/editor/model.ts";
import type { ToolController } from "../../tools/editor/tool-controller.ts";
import { h } from "../dom.ts";
import { Camera } from "./camera.ts";
import type { EditorParts } from "./game-editor.ts";
import { Mosaic } from "./mosaic.ts";
import { MOST_MARKS, Overlay } from "./overlay.ts";
import { PAPER, type Pictures } from "./pictures.ts";

export class MapView {
  readonly canvas = h("canvas", {
    class: "editor-map",
    tabindex: 0,
    role: "application",
    "aria-label": "Map. The arrow keys move the cursor, and Space uses the tool.",
  });
  readonly camera = new Camera();
  /** The cell under the mouse. */
  hover: Point | null = null;
  /** Cells that have a problem. */
  flagged: Point[] = [];
  private readonly tools: ToolController;
  private readonly pictures: Pictures;
  private readonly mosaic: Mosaic;
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly overlay = new Overlay(this.pen, this.camera);
  private seen?: { level: Level; layer: Layer; looks: Int32Array };
  private ghost?: { brush: Brush; canvas: HTMLCanvasElement };
  private isDue = false;

  constructor(
    tools: ToolController,
    pictures: Pictures,
    private readonly parts: EditorParts,
  ) {
    this.tools = tools;
    this.pictures = pictures;
    this.mosaic = new Mosaic(pictures);
  }

  /** Where the designer is pointing, with whatever they use. */
  get focus(): Point {
    return this.hover ?? this.tools.cursor;
  }

  /** Takes in the canvas's size and the map's, and draws at the next frame. */
  refresh(): void {
    this.measure();
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.measure();
      this.draw();
    });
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

  private looks(): Int32Array {
    const { shown: level, layer } = this.tools;
    if (this.seen?.level !== level || this.seen.layer !== layer)
      this.seen = { level, layer, looks: this.parts.looksOf(level, layer) };
    return this.seen.looks;
  }

  private draw(): void {
    const { pen, canvas, overlay, tools } = this;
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
    pen.fillStyle = "#1f1d31";
    pen.fillRect(left, top, level.width * cell, level.height * cell);
    pen.imageSmoothingEnabled = false;
    const cells = this.mosaic.draw(this.looks(), level.width, area, cell);
    pen.drawImage(cells, left + area.x * cell, top + area.y * cell, area.width * cell, area.height * cell);
    overlay.grid(area);
    this.drawGhost(level);
    for (const flagged of this.flagged.slice(0, MOST_MARKS)) overlay.frame(flagged, "#ff9c8b", true);
    this.parts.drawOverlay?.(overlay, level, area);
    if (tools.selection.area) overlay.frame(tools.selection.area, PAPER, true);
    if (this.hover && isOnMap(level, this.hover)) overlay.frame(this.hover, PAPER);
    if (!tools.selection.area || !this.hover) overlay.frame(tools.cursor, "#ffcb3f");
  }

  /** The brush, faintly, under the mouse. */
  private drawGhost(level: Level): void {
    const { hover, pen } = this;
    const { brush, tool, isDown } = this.tools;
    if (!hover || isDown || !isOnMap(level, hover) || !["pencil", "line", "rectangle", "fill"].includes(tool))
      return;
    if (this.ghost?.brush !== brush)
      this.ghost = { brush, canvas: this.pictures.canvas(this.parts.lookOf(brush)) };
    const { left, top, cell } = this.camera;
    pen.globalAlpha = 0.55;
    pen.drawImage(this.ghost.canvas, left + hover.x * cell, top + hover.y * cell, cell, cell);
    pen.globalAlpha = 1;
  }
}
