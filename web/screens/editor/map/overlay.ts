/** What the editor draws over the map: the grid, arrows, frames round cells, and small numbers. */
import type { Area } from "../../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../../tools/game/pack.ts";
import type { Camera } from "../../board/camera.ts";
import { INK, PAPER } from "./pictures.ts";

/** More of one kind of mark would hide the map, and take too long to draw. */
export const MOST_MARKS = 1000;

export class Overlay {
  private readonly pen: CanvasRenderingContext2D;
  private readonly camera: Camera;

  constructor(pen: CanvasRenderingContext2D, camera: Camera) {
    this.pen = pen;
    this.camera = camera;
  }

  grid({ x, y, width, height }: Area): void {
    const { pen } = this;
    const { left, top, cell, density } = this.camera;
    if (cell < 10 * density) return;
    pen.fillStyle = "#6f6c9648";
    for (let column = x + 1; column < x + width; column++)
      pen.fillRect(left + column * cell, top + y * cell, 1, height * cell);
    for (let row = y + 1; row < y + height; row++)
      pen.fillRect(left + x * cell, top + row * cell, width * cell, 1);
  }

  /** Strokes the path with a dark rim, so that it shows on any tile. */
  private stroke(colour: string, width: number, dashes: number[] = []): void {
    const { pen } = this;
    pen.lineJoin = "round";
    pen.strokeStyle = INK;
    pen.lineWidth = width + 2 * this.camera.density;
    pen.stroke();
    pen.setLineDash(dashes);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
    pen.setLineDash([]);
  }

  frame(area: Point | Area, colour: string, dashed: boolean = false): void {
    const { left, top, cell, density } = this.camera;
    const { x, y, width, height } = { width: 1, height: 1, ...area };
    this.pen.beginPath();
    this.pen.rect(left + x * cell, top + y * cell, width * cell, height * cell);
    this.stroke(colour, 2 * density, dashed ? [6 * density, 4 * density] : []);
  }

  /** Frames an area, and dims the rest of what is visible. */
  spotlight(area: Area, visible: Area): void {
    const { pen } = this;
    const { left, top, cell } = this.camera;
    pen.save();
    for (const holes of [[], [area]]) {
      pen.beginPath();
      for (const { x, y, width, height } of [visible, ...holes])
        pen.rect(left + x * cell, top + y * cell, width * cell, height * cell);
      pen.clip("evenodd");
    }
    pen.fillStyle = "#0b0a1466";
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.restore();
    this.frame(area, "#a0dcf3");
  }

  /** Its ends are in cells, and may be fractions. */
  arrow(from: Point, to: Point, colour: string, opacity: number): void {
    const { pen, camera } = this;
    const start = camera.middleOf(from);
    const end = camera.middleOf(to);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const width = Math.max(1, Math.min(camera.cell / 14, 3 * camera.density)) * (opacity === 1 ? 1.4 : 1);
    const [tip, head] = [length - Math.min(camera.cell * 0.15, length / 4), width * 3];
    pen.save();
    pen.globalAlpha = opacity;
    pen.translate(start.x, start.y);
    pen.rotate(Math.atan2(end.y - start.y, end.x - start.x));
    pen.lineCap = "round";
    pen.beginPath();
    pen.arc(0, 0, width * 0.7, 0, 2 * Math.PI);
    pen.lineTo(tip, 0);
    pen.moveTo(tip - head, -head * 0.7);
    pen.lineTo(tip, 0);
    pen.lineTo(tip - head, head * 0.7);
    this.stroke(colour, width);
    pen.restore();
  }

  /** In a cell's bottom left corner, or its top right one. Left out where it would be too small to read. */
  number(at: Point, value: number, corner: "bottom" | "top"): void {
    const { pen } = this;
    const { left, top, cell, density } = this.camera;
    if (cell < 20 * density) return;
    const size = Math.round(Math.max(9 * density, cell / 4));
    pen.font = `bold ${size}px sans-serif`;
    pen.textBaseline = "middle";
    const width = pen.measureText(String(value)).width + size / 3;
    const x = left + at.x * cell + (corner === "top" ? cell - width : 0);
    const y = top + at.y * cell + (corner === "top" ? 0 : cell - size * 1.2);
    pen.fillStyle = INK;
    pen.fillRect(x, y, width, size * 1.2);
    pen.fillStyle = PAPER;
    pen.fillText(String(value), x + size / 6, y + size * 0.65);
  }
}
