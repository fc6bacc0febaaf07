/** Zoom and pan: where the map lies on the canvas. Lengths are in the canvas's own pixels. */
import { type Area, clamp } from "../../../tools/game/editing/shapes.ts";
import type { Point, Size } from "../../../tools/game/pack.ts";
import { TILE_SIZE } from "../../../vm/registers.ts";

/** In CSS pixels a cell. */
export const LARGEST = 128;
const LARGEST_FIT = 64;

function pinchOf(points: Point[]): { middle: Point; spread: number } {
  const [first, second = first] = points;
  const middle = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
  return { middle, spread: Math.max(1, Math.hypot(first.x - second.x, first.y - second.y)) };
}

export class Camera {
  left = 0;
  top = 0;
  /** Canvas pixels to a CSS pixel. */
  density = 1;
  screen: Size = { width: 0, height: 0 };
  map: Size = { width: 1, height: 1 };
  protected scale = TILE_SIZE;
  /** Until the first zoom or pan, the whole map stays in view. */
  isFitted = true;

  /** The side of a cell. It is whole, so that cells have no seams. */
  get cell(): number {
    return Math.round(this.scale);
  }

  frame(screen: Size, map: Size, density: number): void {
    this.screen = screen;
    this.map = map;
    this.density = density;
    if (this.isFitted) this.fit();
  }

  fit(): void {
    const { screen, map } = this;
    this.scale = this.fittedCell();
    this.left = (screen.width - map.width * this.cell) >> 1;
    this.top = (screen.height - map.height * this.cell) >> 1;
    this.isFitted = true;
  }

  pan(dx: number, dy: number): void {
    const { screen, map, cell } = this;
    this.left = Math.round(this.allowedEdge(this.left + dx, screen.width - map.width * cell));
    this.top = Math.round(this.allowedEdge(this.top + dy, screen.height - map.height * cell));
    this.isFitted = false;
  }

  /** What lies under `fixed` stays there. */
  zoom(factor: number, fixed: Point = { x: this.screen.width / 2, y: this.screen.height / 2 }): void {
    const before = this.cell;
    this.scale = clamp(this.scale * factor, 1, LARGEST * this.density);
    const growth = this.cell / before - 1;
    this.pan((this.left - fixed.x) * growth, (this.top - fixed.y) * growth);
  }

  /** The map goes with one pointer, or with two and their spread. */
  pinch(from: Point[], to: Point[]): void {
    const [before, after] = [pinchOf(from), pinchOf(to)];
    this.pan(after.middle.x - before.middle.x, after.middle.y - before.middle.y);
    this.zoom(after.spread / before.spread, after.middle);
  }

  /** Pans as little as brings a cell, and its neighbours on the map, into view. */
  reveal({ x, y }: Point): void {
    const { cell } = this;
    const shift = (edge: number, at: number, cells: number, room: number): number =>
      Math.max(0, -(edge + Math.max(0, at - 1) * cell)) ||
      Math.min(0, room - (edge + Math.min(cells, at + 2) * cell));
    const dx = shift(this.left, x, this.map.width, this.screen.width);
    const dy = shift(this.top, y, this.map.height, this.screen.height);
    if (dx || dy) this.pan(dx, dy);
  }

  /** Zooms in if cells are too small to work on, and puts a cell in the middle if it had to. */
  goTo(target: Point): void {
    const comfortable = 24 * this.density;
    if (this.cell >= comfortable * 0.6) return this.reveal(target);
    this.scale = comfortable;
    const { x, y } = this.middleOf(target);
    this.pan(this.screen.width / 2 - x, this.screen.height / 2 - y);
  }

  /** It may lie off the map. */
  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.left) / this.cell), y: Math.floor((y - this.top) / this.cell) };
  }

  middleOf({ x, y }: Point): Point {
    return { x: this.left + (x + 0.5) * this.cell, y: this.top + (y + 0.5) * this.cell };
  }

  /** The cells in view. */
  visible(): Area {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.screen.width - 1, y: this.screen.height - 1 });
    const [x, y] = [Math.max(0, first.x), Math.max(0, first.y)];
    const [endX, endY] = [Math.min(this.map.width, last.x + 1), Math.min(this.map.height, last.y + 1)];
    return { x, y, width: Math.max(0, endX - x), height: Math.max(0, endY - y) };
  }

  protected fittedCell(): number {
    const { screen, map, density } = this;
    const margin = 16 * density;
    const room = Math.min((screen.width - margin) / map.width, (screen.height - margin) / map.height);
    const step = room > TILE_SIZE ? 4 : 1;
    return Math.max(1, Math.floor(Math.min(room, LARGEST_FIT * density) / step) * step);
  }

  /** A map that fits stays wholly in view. A larger one, with a negative `spare`, can go a little past its edge. */
  protected allowedEdge(edge: number, spare: number): number {
    const margin = 48 * this.density;
    return clamp(edge, Math.min(0, spare - margin), Math.max(spare, margin));
  }
}
