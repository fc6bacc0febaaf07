/** Reads a BMP or PNG that someone else made. */
import { decode as decodeBmp } from "bmpimagejs";
import { convertIndexedToRgb, decode as decodePng, hasPngSignature } from "fast-png";
import { Unzlib } from "fflate";

export interface Size {
  width: number;
  height: number;
}

export interface TrueColourImage extends Size {
  /** Red, green, blue and alpha for each pixel. */
  pixels: Uint8Array;
}

/** Both formats give the size within this many bytes. */
const HEADER_BYTES = 26;
const OS2_HEADER_BYTES = 12;
/** Sixteen bits in each of four channels. */
const MAX_PIXEL_BYTES = 8;
/** Room for a colour profile and each row's filter byte. */
const SPARE_BYTES = 4 << 20;
const SLICE_BYTES = 4096;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** From the header alone, so that a huge image can be refused unread. Nothing if it is no BMP or PNG. */
export function imageSize(bytes: Uint8Array): Size | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const view = viewOf(bytes);
  if (hasPngSignature(bytes)) return { width: view.getUint32(16), height: view.getUint32(20) };
  const headerBytes = view.getUint32(14, true);
  if (String.fromCharCode(bytes[0], bytes[1]) !== "BM" || headerBytes > 255) return undefined;
  if (headerBytes === OS2_HEADER_BYTES)
    return { width: view.getUint16(18, true), height: view.getUint16(20, true) };
  return { width: view.getInt32(18, true), height: Math.abs(view.getInt32(22, true)) };
}

/** The decoder inflates all that it is given, so a small file could otherwise fill the memory. */
function requireHonestPng(bytes: Uint8Array, { width, height }: Size): void {
  let room = width * height * MAX_PIXEL_BYTES + SPARE_BYTES;
  const inflater = (): Unzlib => new Unzlib((part) => void (room -= part.length));
  const pixels = inflater();
  const view = viewOf(bytes);
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (type === "IEND") return;
    if ((type === "IHDR") !== (at === 8)) throw new Error("its header is out of place");
    if (type !== "IDAT" && type !== "iCCP") continue;
    const [stream, start] = type === "iCCP" ? [inflater(), data.indexOf(0) + 2] : [pixels, 0];
    for (let from = start; from < data.length; from += SLICE_BYTES) {
      stream.push(data.subarray(from, from + SLICE_BYTES));
      if (room < 0) throw new Error("it unpacks to more than its size needs");
    }
  }
}

function pngPixels(bytes: Uint8Array, size: Size): Uint8Array {
  requireHonestPng(bytes, size);
  const png = decodePng(bytes, { checkCrc: true });
  const isIndexed = png.palette && png.channels === 1;
  if (!isIndexed && png.depth < 8) throw new Error("its greys have fewer than 8 bits");
  const data = isIndexed ? convertIndexedToRgb(png) : png.data;
  const count = size.width * size.height;
  const channels = data.length / count;
  const shift = png.depth === 16 ? 8 : 0;
  const clear = isIndexed ? undefined : png.transparency;
  const pixels = new Uint8Array(4 * count);
  for (let at = 0, from = 0; at < pixels.length; at += 4, from += channels) {
    for (let part = 0; part < 3; part++) pixels[at + part] = data[from + (channels > 2 ? part : 0)] >> shift;
    if (channels % 2 === 0) pixels[at + 3] = data[from + channels - 1] >> shift;
    else pixels[at + 3] = clear?.every((value, part) => value === data[from + part]) ? 0 : 255;
  }
  return pixels;
}

/** Programs disagree on what a BMP's fourth byte means, so it is taken as opaque. */
function bmpPixels(bytes: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(decodeBmp(new Uint8Array(bytes).buffer).pixels);
  for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  return pixels;
}

/** `size` is what `imageSize` gave. Throws for a damaged file. */
export function decodeImage(bytes: Uint8Array, size: Size): TrueColourImage {
  return { ...size, pixels: hasPngSignature(bytes) ? pngPixels(bytes, size) : bmpPixels(bytes) };
}
