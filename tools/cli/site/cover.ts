/** A pack's cover: the start of its first level, without the empty margin of a small map. */
import { interpreter } from "../../../vm/engines/interpreter.ts";
import { Machine } from "../../../vm/machine.ts";
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { encodePng } from "../../media/image/png.ts";
import { mapSquare } from "../../media/map-square.ts";

export function drawCover(cartridge: Cartridge): Uint8Array {
  // For one frame, translating the program would take longer than interpreting it.
  const machine = new Machine(cartridge, { engine: interpreter });
  machine.boot(1);
  const screen = machine.draw();
  const { x, y, side } = mapSquare(machine.view());
  const pixels = new Uint8Array(side * side);
  for (let row = 0; row < side; row++) {
    const start = (y + row) * SCREEN_SIZE + x;
    pixels.set(screen.subarray(start, start + side), row * side);
  }
  return encodePng(pixels, cartridge.rom.art.palette, side);
}
