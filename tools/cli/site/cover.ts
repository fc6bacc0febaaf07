/** A pack's covers, which show the start of its first level: one for the console's screen, and one for its label. */
import { deflateSync } from "node:zlib";
import { interpreter } from "../../../vm/engines/interpreter.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import { encodePng } from "../../media/image/png.ts";
import { mapSquare } from "../../media/map-square.ts";

/** Covers are part of every first load, so they are packed as tightly as can be. */
const packTightly = (rows: Uint8Array): Uint8Array => deflateSync(rows, { level: 9 });

export function drawCovers(cartridge: Cartridge): { screen: Uint8Array; label: Uint8Array } {
  // For one frame, translating the program would take longer than interpreting it.
  const machine = new Machine(cartridge, { engine: interpreter });
  machine.boot(1);
  const screen = machine.draw();
  const { palette } = cartridge.rom.art;
  // A label is under half as wide as the screen, and has no use for a small map's margin.
  const { x, y, side } = mapSquare(machine.view());
  const step = side > SCREEN_SIZE / 2 ? 2 : 1;
  const width = Math.ceil(side / step);
  const label = new Uint8Array(width * width).map(
    (_, at) => screen[(y + step * Math.floor(at / width)) * SCREEN_SIZE + x + step * (at % width)],
  );
  return {
    screen: encodePng(screen, palette, SCREEN_SIZE, packTightly),
    label: encodePng(label, palette, width, packTightly),
  };
}
