/**
 * A canvas with the cells of a map that are in view. It holds whole cells, no larger than their art, and its owner
 * moves and enlarges it. So a pan draws at most the cells that come into view, and a zoom past 32 pixels nothing.
 */
import type { Size } from "../../tools/core/pack.ts";
import { type Area, clamp } from "../../tools/editor/shapes.ts";
import { MapPicture } from "../../tools/media/map-picture.ts";
import { TILE_SIZE } from "../../vm/registers.ts";
import type { Art } from "../../vm/types.ts";
import type { Rectangle, Scene } from "../../vm/video.ts";
import { colourWords } from "../ui/paint.ts";
import type { Camera } from "./camera.ts";

/** A map of no more pixels than this is held whole, so that a pan draws nothing. */
const WHOLE_MAP_PIXELS = 1600 * 1600;

export class MapCanvas {
  readonly canvas = document.createElement("canvas");
  /** The cells that it holds. */
  area: Area = { x: 0, y: 0, width: 0, height: 0 };
  private readonly pen = this.canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  private picture = new MapPicture(0, 0);
  private image = new ImageData(1, 1);
  private cellSize = 0;

  /** Whether it lacks any of what the camera shows. */
  lags(camera: Camera): boolean {
    const [held, { x, y, width, height }] = [this.area, camera.visible()];
    const isHeld =
      x >= held.x && y >= held.y && x + width <= held.x + held.width && y + height <= held.y + held.height;
    return !isHeld || this.cellSize !== Math.min(camera.cell, TILE_SIZE);
  }

  /** The result is true if any pixel was drawn. */
  draw(scene: Scene, art: Art, camera: Camera): boolean {
    if (this.lags(camera)) this.cover({ width: scene.mapWidth, height: scene.mapHeight }, camera);
    const { area, cellSize, canvas, pen } = this;
    const placement = { cellSize, left: -area.x * cellSize, top: -area.y * cellSize };
    const { shift, parts } = this.picture.update(scene, art, placement);
    if (shift.x !== 0 || shift.y !== 0) pen.drawImage(canvas, shift.x, shift.y);
    if (parts.length === 0) return false;
    const colours = colourWords(art.palette);
    for (const part of parts) this.blit(part, colours);
    return true;
  }

  private cover(map: Size, camera: Camera): void {
    const cellSize = (this.cellSize = Math.min(camera.cell, TILE_SIZE));
    const isWhole = map.width * map.height * cellSize ** 2 <= WHOLE_MAP_PIXELS;
    // The size does not depend on the pan, so the picture can be scrolled instead of drawn afresh.
    const cellsFor = (room: number, cells: number): number =>
      isWhole ? cells : Math.min(cells, Math.ceil(room / camera.cell) + 1);
    const [width, height] = [
      cellsFor(camera.screen.width, map.width),
      cellsFor(camera.screen.height, map.height),
    ];
    const { x, y } = camera.visible();
    this.area = { x: clamp(x, 0, map.width - width), y: clamp(y, 0, map.height - height), width, height };
    const size = { width: Math.max(1, width * cellSize), height: Math.max(1, height * cellSize) };
    if (size.width === this.picture.width && size.height === this.picture.height) return;
    Object.assign(this.canvas, size);
    this.picture = new MapPicture(size.width, size.height);
    this.image = new ImageData(size.width, size.height);
  }

  private blit({ left, top, right, bottom }: Rectangle, colours: Uint32Array): void {
    const { pixels, width } = this.picture;
    const words = new Uint32Array(this.image.data.buffer);
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left, end = y * width + right; at < end; at++)
        words[at] = colours[pixels[at]];
    }
    this.pen.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
  }
}
