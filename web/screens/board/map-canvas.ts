/**
 * The cells of a map that are in view, no larger than their art, on a patchwork of small canvases. The owner moves
 * and enlarges those, so a pan draws only the patches that come into view, and a zoom past 32 pixels nothing. A browser
 * copies all of a canvas that has changed, which for one as large as the window takes most of a frame.
 */
import { type Area, isSamePoint } from "../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../tools/game/pack.ts";
import { MapPicture } from "../../../tools/media/map-picture.ts";
import { TILE_SIZE } from "../../../vm/registers.ts";
import type { Art } from "../../../vm/types.ts";
import type { Rectangle, Scene } from "../../../vm/video.ts";
import { colourWords } from "../../ui/paint.ts";
import type { Camera } from "./camera.ts";

/** A patch has as many whole cells as fit in this many pixels. */
export const PATCH_SIZE = 320;
/** A map of no more pixels than this is held whole, so that a pan draws nothing. */
const WHOLE_MAP_PIXELS = 1600 * 1600;
/** A patch repeats this much of the next, or a seam would show where the browser blends its rim. */
const OVERLAP = 1;

/** It lies so many pixels from the map's corner. */
export interface Patch extends Point {
  canvas: HTMLCanvasElement;
}

const layoutOf = ({ map, cell }: Camera): string => [map.width, map.height, Math.min(cell, TILE_SIZE)].join();

export class MapCanvas {
  /** It is a new list whenever one comes or goes. */
  patches: Patch[] = [];
  /** The pixels that a cell has in them. */
  cellSize = 0;
  /** The cells that are held. They may reach past the map. */
  private area: Area = { x: 0, y: 0, width: 0, height: 0 };
  private layout = "";
  private picture = new MapPicture(0, 0);
  private readonly image = new ImageData(PATCH_SIZE + OVERLAP, PATCH_SIZE + OVERLAP);

  /** Whether it lacks any of what the camera shows. */
  lags(camera: Camera): boolean {
    const [held, { x, y, width, height }] = [this.area, camera.visible()];
    const isHeld =
      x >= held.x && y >= held.y && x + width <= held.x + held.width && y + height <= held.y + held.height;
    return !isHeld || this.layout !== layoutOf(camera);
  }

  /** The result is true if any pixel was drawn. */
  draw(scene: Scene, art: Art, camera: Camera): boolean {
    if (this.lags(camera)) this.cover(camera);
    const { area, cellSize } = this;
    const parts = this.picture.update(scene, art, {
      cellSize,
      left: -area.x * cellSize,
      top: -area.y * cellSize,
    });
    if (parts.length === 0) return false;
    const colours = colourWords(art.palette);
    for (const part of parts) for (const patch of this.patches) this.blit(part, patch, colours);
    return true;
  }

  private cover(camera: Camera): void {
    const { map, screen, cell } = camera;
    const cellSize = (this.cellSize = Math.min(cell, TILE_SIZE));
    const patchCells = Math.floor(PATCH_SIZE / cellSize);
    const isWhole = map.width * map.height * cellSize ** 2 <= WHOLE_MAP_PIXELS;
    // The length does not depend on the pan, so the picture can be scrolled instead of drawn afresh.
    function span(first: number, room: number, cells: number): [start: number, length: number] {
      const all = Math.ceil(cells / patchCells);
      const held = isWhole ? all : Math.min(all, Math.ceil(room / cell / patchCells) + 1);
      return [Math.min(Math.floor(first / patchCells), all - held) * patchCells, held * patchCells];
    }
    const visible = camera.visible();
    const [[x, width], [y, height]] = [
      span(visible.x, screen.width, map.width),
      span(visible.y, screen.height, map.height),
    ];
    if (this.layout !== layoutOf(camera) || width !== this.area.width || height !== this.area.height) {
      this.picture = new MapPicture(width * cellSize, height * cellSize);
      this.patches = [];
    }
    [this.area, this.layout] = [{ x, y, width, height }, layoutOf(camera)];

    const old = this.patches;
    const side = (from: number, cells: number): number =>
      Math.min(patchCells * cellSize + OVERLAP, (cells - from) * cellSize);
    this.patches = [];
    for (let row = y; row < y + height; row += patchCells) {
      for (let column = x; column < x + width; column += patchCells) {
        const place = { x: column * cellSize, y: row * cellSize };
        const size = { width: side(column, map.width), height: side(row, map.height) };
        const kept = old.find((patch) => isSamePoint(patch, place));
        this.patches.push(
          kept ?? { ...place, canvas: Object.assign(document.createElement("canvas"), size) },
        );
      }
    }
  }

  /** Copies what the patch has of a part of the picture. */
  private blit(part: Rectangle, { canvas, x, y }: Patch, colours: Uint32Array): void {
    const { picture, image, area, cellSize } = this;
    const [patchLeft, patchTop] = [x - area.x * cellSize, y - area.y * cellSize];
    const [left, top] = [Math.max(part.left - patchLeft, 0), Math.max(part.top - patchTop, 0)];
    const right = Math.min(part.right - patchLeft, canvas.width);
    const bottom = Math.min(part.bottom - patchTop, canvas.height);
    if (left >= right || top >= bottom) return;
    const [words, { pixels }] = [new Uint32Array(image.data.buffer), picture];
    for (let row = top; row < bottom; row++) {
      const [from, to] = [(patchTop + row) * picture.width + patchLeft, row * image.width];
      for (let column = left; column < right; column++) words[to + column] = colours[pixels[from + column]];
    }
    canvas.getContext("2d")?.putImageData(image, 0, 0, left, top, right - left, bottom - top);
  }
}
