/** A framebuffer as an indexed PNG, so that each pixel keeps its palette index. */
import { crc32 } from "../../../vm/cartridge/container.ts";
import type { DrawOptions, Machine } from "../../../vm/machine.ts";
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import { joinBytes, u32 } from "../../io/bytes.ts";
import { encodeUtf8 } from "../../io/text.ts";
import { zlibPack } from "./zlib-pack.ts";

export const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a pixel, from a palette, with the only compression and filtering there are, and not interlaced. */
const INDEXED = [8, 3, 0, 0, 0];

const bigEndian = (word: number): number[] => u32(word).reverse();

/** These are written here because pngjs writes no indexed PNG, and fast-png doubles the time of a map. */
function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = joinBytes([encodeUtf8(type), data]);
  return joinBytes([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/** `palette` is red, green and blue for each colour. Give `width` for a picture that is not a screen. */
export function encodePng(
  framebuffer: Uint8Array,
  palette: Uint8Array,
  width: number = SCREEN_SIZE,
  pack: (rows: Uint8Array) => Uint8Array = zlibPack,
): Uint8Array {
  const height = framebuffer.length / width;
  // Each row starts with its filter, which is 0 for none.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(framebuffer.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  // A damaged cartridge may draw with colours that it lacks. They are black, as in the browser.
  let count = palette.length / 3;
  for (let at = 0; at < framebuffer.length; at++) if (framebuffer[at] >= count) count = framebuffer[at] + 1;
  const colours = new Uint8Array(3 * count);
  colours.set(palette);
  return joinBytes([
    PNG_SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...INDEXED]),
    chunk("PLTE", colours),
    chunk("IDAT", pack(rows)),
    chunk("IEND", []),
  ]);
}

/** The machine's screen as it stands. */
export function screenPng(machine: Machine, options?: DrawOptions): Uint8Array {
  return encodePng(machine.draw(options), machine.cartridge.rom.art.palette);
}
