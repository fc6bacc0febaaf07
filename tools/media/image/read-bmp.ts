/** A BMP's pixels as a browser shows them, by bmp-ts. */
import { decode } from "bmp-ts";
import { Buffer } from "buffer";
import { joinBytes, readU16, readU32, u16, u32 } from "../../io/bytes.ts";
import type { Size } from "./read-png.ts";

enum Compression {
  None,
  Rle8,
  Rle4,
  Masks,
  MasksWithAlpha = 6,
}

/** What the many kinds of header come to. */
interface Layout {
  /** Negative if the top row comes first. */
  height: number;
  bits: number;
  compression: Compression;
  /** Of red, green, blue and alpha, for 16 and 32 bits a pixel. */
  masks: number[];
  /** Four bytes a colour. */
  palette: number[];
  rows: Uint8Array;
}

const FILE_HEADER_BYTES = 14;
const OS2_HEADER_BYTES = 12;
const WINDOWS_HEADER_BYTES = 40;
/** The first header with all four masks. */
const ALPHA_HEADER_BYTES = 56;
const LATER_OS2_HEADER_BYTES = 64;
const MAX_HEADER_BYTES = 255;
const USUAL_MASKS: Record<number, number[]> = { 16: [0x7c00, 0x3e0, 0x1f], 32: [0xff0000, 0xff00, 0xff] };

/** Nothing if it is no BMP. */
export function bmpSize(bytes: Uint8Array): Size | undefined {
  const headerBytes = readU32(bytes, FILE_HEADER_BYTES);
  if (String.fromCharCode(bytes[0], bytes[1]) !== "BM" || headerBytes > MAX_HEADER_BYTES) return undefined;
  if (headerBytes === OS2_HEADER_BYTES) return { width: readU16(bytes, 18), height: readU16(bytes, 20) };
  return { width: readU32(bytes, 18) | 0, height: Math.abs(readU32(bytes, 22) | 0) };
}

function readLayout(bytes: Uint8Array): Layout {
  const headerBytes = readU32(bytes, FILE_HEADER_BYTES);
  const field = (at: number): number => (at < headerBytes ? readU32(bytes, FILE_HEADER_BYTES + at) : 0);
  const isOs2 = headerBytes === OS2_HEADER_BYTES;
  const bits = readU16(bytes, isOs2 ? 24 : 28);
  const compression: Compression = field(16);
  if (!(compression in Compression)) throw new Error(`it is packed by method ${compression}`);

  const mask = (channel: number): number =>
    readU32(bytes, FILE_HEADER_BYTES + WINDOWS_HEADER_BYTES + 4 * channel);
  const colourMasks = compression >= Compression.Masks ? [0, 1, 2].map(mask) : USUAL_MASKS[bits];
  // Without a mask for it, programs disagree on what a fourth byte means.
  const hasAlpha =
    compression === Compression.MasksWithAlpha ||
    (headerBytes >= ALPHA_HEADER_BYTES && headerBytes !== LATER_OS2_HEADER_BYTES);

  const paletteStart = FILE_HEADER_BYTES + headerBytes;
  const entryBytes = isOs2 ? 3 : 4;
  const allColours = bits > 8 ? 0 : 2 ** bits;
  const colourCount = Math.min(field(32) || allColours, allColours);
  const rowsStart = readU32(bytes, 10) || paletteStart + colourCount * entryBytes;
  const entries = bytes.subarray(paletteStart, Math.min(paletteStart + colourCount * entryBytes, rowsStart));
  // A colour that the palette lacks is black.
  const palette = Array.from(
    { length: 4 * allColours },
    (_, at) => entries[(at >> 2) * entryBytes + (at & 3)] ?? 0,
  );

  const isRle = compression === Compression.Rle8 || compression === Compression.Rle4;
  if (isRle && rowsStart + field(20) > bytes.length) throw new Error("its rows end early");
  return {
    height: isOs2 ? readU16(bytes, 20) : field(8) | 0,
    bits,
    compression: isRle ? compression : Compression.None,
    masks: bits in USUAL_MASKS ? [...colourMasks, hasAlpha ? mask(3) : 0] : [0, 0, 0, 0],
    palette,
    rows: bytes.subarray(rowsStart),
  };
}

/** The same picture under one kind of header. bmp-ts refuses OS/2's, and takes unused masks in the later ones. */
function withPlainHeader(
  { height, bits, compression, masks, palette, rows }: Layout,
  width: number,
): Uint8Array {
  const rowsStart = FILE_HEADER_BYTES + ALPHA_HEADER_BYTES + palette.length;
  return joinBytes([
    [0x42, 0x4d],
    [rowsStart + rows.length, 0, rowsStart, ALPHA_HEADER_BYTES, width, height].flatMap(u32),
    [1, bits].flatMap(u16),
    [compression, rows.length, 0, 0, 0, 0, ...masks].flatMap(u32),
    palette,
    rows,
  ]);
}

/** bmp-ts fills a short channel's low bits with zeros, so five bits of full red come as 248. */
function stretch(pixels: Uint8Array, channel: number, mask: number): void {
  const greatest = mask / ((mask & -mask) >>> 0);
  if (!(greatest < 255)) return;
  const scale = ((greatest + 1) / 256) * (255 / greatest);
  for (let at = channel; at < pixels.length; at += 4) pixels[at] = Math.round(pixels[at] * scale);
}

/** Red, green, blue and alpha for each pixel. Throws for a damaged file. */
export function bmpPixels(bytes: Uint8Array, { width }: Size): Uint8Array {
  // bmp-ts uses Node's global.
  globalThis.Buffer ??= Buffer;
  const layout = readLayout(bytes);
  const pixels = decode(Buffer.from(withPlainHeader(layout, width).buffer), { toRGBA: true }).data;
  layout.masks.forEach((mask, channel) => stretch(pixels, channel, mask));
  // Many programs name an alpha channel and leave it empty.
  if (pixels.every((value, at) => at % 4 < 3 || value === 0))
    for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  return pixels;
}
