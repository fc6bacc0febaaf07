/** The cells in view as one image. Only the cells that changed are drawn again, so a 255 × 255 map keeps up. */
import type { Area } from "../../tools/editor/shapes.ts";
import { TILE_SIZE } from "../../vm/registers.ts";
import type { Pictures } from "./pictures.ts";

/** Each pixel is the average of those that it covers. */
function shrink({ data }: ImageData, size: number): Uint32Array {
  const bytes = new Uint8ClampedArray(size * size * 4);
  const edge = (step: number): number => Math.floor((step * TILE_SIZE) / size);
  for (let at = 0; at < bytes.length; at++) {
    const [x, y] = [(at >> 2) % size, Math.floor((at >> 2) / size)];
    let [sum, count] = [0, 0];
    for (let row = edge(y); row < edge(y + 1); row++) {
      for (let column = edge(x); column < edge(x + 1); column++, count++)
        sum += data[(row * TILE_SIZE + column) * 4 + (at & 3)];
    }
    bytes[at] = sum / count;
  }
  return new Uint32Array(bytes.buffer);
}

export class Mosaic {
  private readonly canvas = document.createElement("canvas");
  private readonly pictures: Pictures;
  private image = new ImageData(1, 1);
  private size = 0;
  private shrunk: Uint32Array[] = [];
  /** The look that each cell of the image has now. */
  private drawn = new Int32Array(0);

  constructor(pictures: Pictures) {
    this.pictures = pictures;
  }

  /** `looks` is the whole map, `mapWidth` cells a row. A cell is drawn no larger than its art. */
  draw(looks: Int32Array, mapWidth: number, area: Area, cell: number): HTMLCanvasElement {
    const size = Math.min(cell, TILE_SIZE);
    this.prepare(area, size);
    const { drawn, image } = this;
    const words = new Uint32Array(image.data.buffer);
    let [firstRow, endRow] = [area.height, 0];
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        const look = looks[(area.y + y) * mapWidth + area.x + x];
        if (drawn[y * area.width + x] === look) continue;
        drawn[y * area.width + x] = look;
        firstRow = Math.min(firstRow, y);
        endRow = y + 1;
        const pixels = (this.shrunk[look] ??= shrink(this.pictures.image(look), size));
        for (let row = 0, from = 0; row < size; row++) {
          const start = (y * size + row) * image.width + x * size;
          for (let to = start; to < start + size; to++) words[to] = pixels[from++];
        }
      }
    }
    if (endRow > 0)
      this.canvas
        .getContext("2d")
        ?.putImageData(image, 0, 0, 0, firstRow * size, image.width, (endRow - firstRow) * size);
    return this.canvas;
  }

  private prepare({ width, height }: Area, size: number): void {
    if (size === this.size && this.image.width === width * size && this.image.height === height * size)
      return;
    if (size !== this.size) this.shrunk = [];
    this.size = size;
    this.image = new ImageData((this.canvas.width = width * size), (this.canvas.height = height * size));
    this.drawn = new Int32Array(width * height).fill(-1);
  }
}
