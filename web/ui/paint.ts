/** Puts palette indexes on canvases. */
import { SCREEN_SIZE, TILE_SIZE } from "../../vm/registers.ts";
import { TILE_PIXELS } from "../../vm/tiles.ts";
import type { Art } from "../../vm/types.ts";

/** Each colour as the word that an `ImageData` holds for it. */
export function colourWords(palette: Uint8Array): Uint32Array {
  const bytes = new Uint8Array(256 * 4).fill(255);
  for (let colour = 0; colour < 256; colour++) {
    for (let part = 0; part < 3; part++) bytes[colour * 4 + part] = palette[colour * 3 + part] ?? 0;
  }
  return new Uint32Array(bytes.buffer);
}

function painter(
  canvas: HTMLCanvasElement,
  size: number,
  colours: Uint32Array,
): (pixels: Uint8Array) => void {
  canvas.width = canvas.height = size;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const image = context.createImageData(size, size);
  const words = new Uint32Array(image.data.buffer);
  return (pixels) => {
    // A board at rest then costs the browser no compositing, and the device no battery.
    let at = 0;
    while (at < words.length && words[at] === colours[pixels[at]]) at++;
    if (at === words.length) return;
    for (; at < words.length; at++) words[at] = colours[pixels[at]];
    context.putImageData(image, 0, 0);
  };
}

/** Sizes the canvas, and gives a function that shows a framebuffer on it without allocating. */
export function screenPainter(
  canvas: HTMLCanvasElement,
  palette: Uint8Array,
  size: number = SCREEN_SIZE,
): (framebuffer: Uint8Array) => void {
  return painter(canvas, size, colourWords(palette));
}

/** A 32 × 32 picture of tiles, the first lowest. It is clear where they all are. */
export function paintTiles(canvas: HTMLCanvasElement, art: Art, tiles: number[]): void {
  const colours = colourWords(art.palette).fill(0, 0, 1);
  const top = (_: number, at: number): number =>
    tiles.reduce((below, tile) => art.tiles[tile * TILE_PIXELS + at] || below, 0);
  painter(canvas, TILE_SIZE, colours)(new Uint8Array(TILE_PIXELS).map(top));
}

/** For drawing on another canvas. */
export function tileCanvas(art: Art, ...tiles: number[]): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  paintTiles(canvas, art, tiles);
  return canvas;
}
