/** A frame is one tile's palette indexes in reading order. These make a new frame from an old one. */
import { TILE_SIZE } from "../../../vm/registers.ts";
import { TILE_PIXELS } from "../../../vm/tiles.ts";

export type Frame = Uint8Array;

const LAST = TILE_SIZE - 1;

export function paint(colourAt: (x: number, y: number) => number): Frame {
  return new Uint8Array(TILE_PIXELS).map((_, i) => colourAt(i % TILE_SIZE, Math.floor(i / TILE_SIZE)));
}

function pixel(frame: Frame, x: number, y: number): number {
  return frame[(y & LAST) * TILE_SIZE + (x & LAST)];
}

export function mirror(frame: Frame): Frame {
  return paint((x, y) => pixel(frame, LAST - x, y));
}

export function flip(frame: Frame): Frame {
  return paint((x, y) => pixel(frame, x, LAST - y));
}

export function turnRight(frame: Frame): Frame {
  return paint((x, y) => pixel(frame, y, LAST - x));
}

export function turnLeft(frame: Frame): Frame {
  return paint((x, y) => pixel(frame, LAST - y, x));
}

/** What leaves at one edge comes in at the other. */
export function shift(frame: Frame, right: number, down: number): Frame {
  return paint((x, y) => pixel(frame, x - right, y - down));
}

export function recolour(frame: Frame, from: number[], to: number[]): Frame {
  return frame.map((colour) => to[from.indexOf(colour)] ?? colour);
}

export function overlay(below: Frame, above: Frame): Frame {
  return below.map((colour, i) => above[i] || colour);
}
