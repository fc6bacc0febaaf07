/** The map on its canvas. */
import { cellsWhere, isOnMap, pointAt } from "../../tools/core/cells.ts";
import type { ChipsLevel, Point } from "../../tools/core/pack.ts";
import type { Brush, Layer } from "../../tools/editor/brush.ts";
import { isChips, type Level } from "../../tools/editor/level.ts";
import { type Area, isInside, isSamePoint } from "../../tools/editor/shapes.ts";
import type { Hand } from "../../tools/editor/tool-controller.ts";
import { arrowsOf, isTarget } from "../../tools/games/chips/editing/wires.ts";
import { h } from "../dom.ts";
import { PAPER } from "../games/chips/marks.ts";
import { Camera } from "./camera.ts";
import { Mosaic } from "./mosaic.ts";
import { LINK_COLOURS, Overlay } from "./overlay.ts";
import type { Pictures } from "./pictures.ts";

/** More would hide the map, and take too long to draw. Those at the cursor are counted apart. */
const MOST_ARROWS = 1000;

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
  private readonly hand: Hand;
  private readonly pictures: Pictures;
  private readonly mosaic: Mosaic;
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly overlay = new Overlay(this.pen, this.camera);
  private seen?: { level: Level; layer: Layer; looks: Int32Array };
  private ghost?: { brush: Brush; canvas: HTMLCanvasElement };
  private isDue = false;

  constructor(hand: Hand, pictures: Pictures) {
    this.hand = hand;
    this.pictures = pictures;
    this.mosaic = new Mosaic(pictures);
  }

  /** Where the designer is pointing, with whatever they use. */
  get focus(): Point {
    return this.hover ?? this.hand.cursor;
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
    if (this.canvas.clientWidth > 0) this.camera.frame(this.screenSize(), this.hand.shown, devicePixelRatio);
  }

  private looks(): Int32Array {
    const { shown: level, layer } = this.hand;
    if (this.seen?.level !== level || this.seen.layer !== layer)
      this.seen = { level, layer, looks: this.pictures.ofLevel(level, layer) };
    return this.seen.looks;
  }

  private draw(): void {
    const { pen, canvas, overlay, hand } = this;
    const { left, top, cell, density } = this.camera;
    const level = hand.shown;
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
    for (const flagged of this.flagged.slice(0, MOST_ARROWS)) overlay.frame(flagged, "#ff9c8b", true);
    if (isChips(level)) this.drawLists(level, area);
    if (hand.selection.area) overlay.frame(hand.selection.area, PAPER, true);
    if (this.hover && isOnMap(level, this.hover)) overlay.frame(this.hover, PAPER);
    if (!hand.selection.area || !this.hover) overlay.frame(hand.cursor, "#ffcb3f");
  }

  /** The brush, faintly, under the mouse. */
  private drawGhost(level: Level): void {
    const { hover, pen } = this;
    const { brush, tool, isDown } = this.hand;
    if (!hover || isDown || !isOnMap(level, hover) || !["pencil", "line", "rectangle", "fill"].includes(tool))
      return;
    if (this.ghost?.brush !== brush)
      this.ghost = { brush, canvas: this.pictures.canvas(this.pictures.ofBrush(level, brush)) };
    const { left, top, cell } = this.camera;
    pen.globalAlpha = 0.55;
    pen.drawImage(this.ghost.canvas, left + hover.x * cell, top + hover.y * cell, cell, cell);
    pen.globalAlpha = 1;
  }

  private drawLists(level: ChipsLevel, area: Area): void {
    const { overlay, focus } = this;
    if (this.hand.layer === "both") {
      (level.textRules ? [] : level.monsterOrder).forEach((cell, turn) => {
        if (isInside(area, cell)) overlay.number(cell, turn + 1, "bottom");
      });
      for (const stack of level.keyStacks.filter((cell) => isInside(area, cell)))
        overlay.number(
          stack,
          stack.counts.reduce((sum, count) => sum + count),
          "top",
        );
    }
    const arrows = arrowsOf(level);
    const pointed = arrows.filter(({ from, to }) => isSamePoint(from, focus) || isSamePoint(to, focus));
    // The others fade, so that one cell's links can be followed through a tangle.
    const opacity = pointed.length > 0 ? 0.25 : this.hand.tool === "link" ? 0.85 : 0.6;
    for (const arrow of arrows.slice(0, MOST_ARROWS)) overlay.arrow(arrow, opacity);
    for (const arrow of pointed.slice(0, MOST_ARROWS)) overlay.arrow(arrow, 1);
    const { linking } = this.hand;
    if (!linking) return;
    const { kind, from } = linking;
    const isChoosy = kind !== "cloneExits" && kind !== "teleportLinks";
    const targets = isChoosy ? cellsWhere(level, (at) => isTarget(level, kind, pointAt(level, at))) : [];
    for (const cell of [from, ...targets.slice(0, MOST_ARROWS)])
      overlay.frame(cell, LINK_COLOURS[kind], cell !== from);
    if (!isSamePoint(from, focus)) overlay.arrow({ ...linking, to: focus }, 1);
  }
}
