/** Reads a BMP or PNG that someone else made. */
import type { NamedFile } from "../../io/files.ts";
import { InputError } from "../../io/problem.ts";
import { bmpPixels, bmpSize } from "./read-bmp.ts";
import { pngPixels, pngSize, type Size } from "./read-png.ts";

export interface TrueColourImage extends Size {
  /** Red, green, blue and alpha for each pixel. */
  pixels: Uint8Array;
}

/** Both formats give the size within this many bytes. */
const HEADER_BYTES = 26;

/** From the header alone, so that a huge image can be refused unread. Nothing if it is no BMP or PNG. */
export function imageSize(bytes: Uint8Array): Size | undefined {
  return bytes.length < HEADER_BYTES ? undefined : (pngSize(bytes) ?? bmpSize(bytes));
}

/** `size` is what `imageSize` gave. Throws InputError for a damaged file. */
export function decodeImage({ name: file, bytes }: NamedFile, size: Size): TrueColourImage {
  try {
    return { ...size, pixels: pngSize(bytes) ? pngPixels(bytes, size) : bmpPixels(bytes, size) };
  } catch (error) {
    const message = `this image cannot be read, and may be damaged or cut short (${(error as Error).message})`;
    throw new InputError({ file, message });
  }
}
