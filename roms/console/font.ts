/** Text and numbers on the screen. Each character is a sprite, and the compiler adds its tile to the art. */
import { drawSprite, Video, video } from "../console.ts";

export const CHARACTER_WIDTH = 12;
export const CHARACTER_HEIGHT = 16;

// The compiler fills these in, for a game that uses them.
/** Where each text begins in `fontTextTiles`, and then where the last one ends. */
declare const fontTextStarts: Int32Array;
declare const fontTextTiles: Uint8Array;
/** The tiles of 0 to 9, and of the minus sign. */
declare const fontDigitTiles: Uint8Array;
const MINUS = 10;

function drawCharacter(x: number, y: number, tile: number): number {
  if (tile !== 0) drawSprite(x + video[Video.ScrollX], y + video[Video.ScrollY], tile);
  return x + CHARACTER_WIDTH;
}

/** Draws a `text()` at a pixel of the screen, after `showMap`. Gives the x at which it ends. */
export function drawText(x: number, y: number, words: number): number {
  for (let at = fontTextStarts[words]; at < fontTextStarts[words + 1]; at++)
    x = drawCharacter(x, y, fontTextTiles[at]);
  return x;
}

function drawDigits(x: number, y: number, value: number): number {
  const higher = Math.trunc(value / 10);
  if (higher !== 0) x = drawDigits(x, y, higher);
  return drawCharacter(x, y, fontDigitTiles[Math.abs(value % 10)]);
}

/** As `drawText`, for a signed number. */
export function drawNumber(x: number, y: number, value: number): number {
  if ((value | 0) < 0) x = drawCharacter(x, y, fontDigitTiles[MINUS]);
  return drawDigits(x, y, value | 0);
}
