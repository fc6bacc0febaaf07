/** A whole map as a PNG. */
import type { Machine } from "../../../vm/machine.ts";
import { TILE_SIZE } from "../../../vm/registers.ts";
import { render } from "../../../vm/video.ts";
import { InputError } from "../../io/problem.ts";
import { requireCellSize } from "../map-picture.ts";
import { encodePng } from "./png.ts";

/** The largest map fits at 32 pixels a cell. */
const MAX_PIXELS = 8192 * 8192;

/** The machine's map as it stands, in an indexed PNG of exactly its cells. `cell` is the pixels a cell. */
export function mapPng(machine: Machine, { cell = TILE_SIZE }: { cell?: number } = {}): Uint8Array {
  requireCellSize(cell);
  const scene = machine.scene({ overview: true });
  const cells = scene.mapWidth * scene.mapHeight;
  if (cells === 0) throw new InputError({ message: "the game draws no map" });
  const [width, height] = [scene.mapWidth * cell, scene.mapHeight * cell];
  if (width * height > MAX_PIXELS) {
    const most = Math.floor(Math.sqrt(MAX_PIXELS / cells));
    throw new InputError({
      message: `a map of ${width} × ${height} pixels is too large; its cells can have at most ${most} pixels`,
    });
  }
  const { art } = machine.cartridge.rom;
  const pixels = new Uint8Array(width * height);
  render({ pixels, width, height }, scene, art, { cellSize: cell, left: 0, top: 0 });
  return encodePng(pixels, art.palette, width);
}
