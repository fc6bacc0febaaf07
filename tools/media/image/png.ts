/** A framebuffer as an indexed PNG, so that each pixel keeps its palette index. */
import { encode } from "fast-png";
import type { DrawOptions, Machine } from "../../../vm/machine.ts";
import { SCREEN_SIZE } from "../../../vm/registers.ts";

/** `palette` is red, green and blue for each colour. Give `width` for a picture that is not a screen. */
export function encodePng(
  framebuffer: Uint8Array,
  palette: Uint8Array,
  width: number = SCREEN_SIZE,
): Uint8Array {
  // A damaged cartridge may draw with colours that it lacks. They are black, as in the browser.
  let count = palette.length / 3;
  for (let at = 0; at < framebuffer.length; at++) if (framebuffer[at] >= count) count = framebuffer[at] + 1;
  const colours = Array.from({ length: count }, (_, index) =>
    [0, 1, 2].map((part) => palette[3 * index + part] ?? 0),
  );
  return encode({
    width,
    height: framebuffer.length / width,
    data: framebuffer,
    channels: 1,
    depth: 8,
    palette: colours,
  });
}

/** The machine's screen as it stands. */
export function screenPng(machine: Machine, options?: DrawOptions): Uint8Array {
  return encodePng(machine.draw(options), machine.cartridge.rom.art.palette);
}
