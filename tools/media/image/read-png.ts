/** A PNG's pixels, by pngjs. Its browser build runs in Node too, so both read a file alike. */
import { Buffer } from "buffer";
import { Unzlib } from "fflate";
import pngjs from "pngjs/browser.js";
import { joinBytes } from "../../io/bytes.ts";
import { PNG_SIGNATURE } from "./png.ts";

export interface Size {
  width: number;
  height: number;
}

/** Browsers show a picture whatever is wrong with its other chunks, or follows its end. */
const PIXEL_CHUNKS = ["IHDR", "PLTE", "tRNS", "IDAT", "IEND"];
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
/** Sixteen bits in each of four channels, and at most one filter byte. */
const MAX_PIXEL_BYTES = 9;
const SLICE_BYTES = 4096;

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Nothing if it is no PNG. */
export function pngSize(bytes: Uint8Array): Size | undefined {
  if (PNG_SIGNATURE.some((byte, at) => byte !== bytes[at])) return undefined;
  return { width: bufferOf(bytes).readUInt32BE(16), height: bufferOf(bytes).readUInt32BE(20) };
}

/** The chunks that make the pixels. The decoder inflates all that it is given, so their size is checked first. */
function pixelChunks(file: Buffer, { width, height }: Size): Uint8Array[] {
  let room = width * height * MAX_PIXEL_BYTES;
  const inflater = new Unzlib((part) => void (room -= part.length));
  const chunks: Uint8Array[] = [];
  for (let at = PNG_SIGNATURE.length; at + CHUNK_FRAME_BYTES <= file.length;) {
    const type = file.toString("latin1", at + 4, at + 8);
    const chunk = file.subarray(at, (at += CHUNK_FRAME_BYTES + file.readUInt32BE(at)));
    if ((type === "IHDR") !== (chunks.length === 0)) throw new Error("its header is out of place");
    if (PIXEL_CHUNKS.includes(type)) chunks.push(chunk);
    if (type === "IEND") return chunks;
    if (type !== "IDAT") continue;
    const packed = chunk.subarray(8, -4);
    for (let from = 0; from < packed.length; from += SLICE_BYTES) {
      inflater.push(packed.subarray(from, from + SLICE_BYTES));
      if (room < 0) throw new Error("it unpacks to more than its size needs");
    }
  }
  throw new Error("it has no end");
}

/** Red, green, blue and alpha for each pixel. Throws for a damaged file. */
export function pngPixels(bytes: Uint8Array, size: Size): Uint8Array {
  const chunks = pixelChunks(bufferOf(bytes), size);
  return pngjs.PNG.sync.read(bufferOf(joinBytes([PNG_SIGNATURE, ...chunks]))).data;
}
