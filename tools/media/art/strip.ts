/** Reads a picture from an image: square frames, from left to right. */
import type { NamedFile } from "../../io/files.ts";
import { InputError } from "../../io/problem.ts";
import { decodeImage, imageSize, type TrueColourImage } from "../image/decode.ts";
import { type ColourTile, resample } from "./true-colour.ts";

const MAX_FRAME_SIZE = 256;
const MAX_FRAMES = 255;

function readImage({ name: file, bytes }: NamedFile): TrueColourImage {
  function refuse(message: string): never {
    throw new InputError({ file, message });
  }
  const size = imageSize(bytes) ?? refuse("this is not a PNG");
  const { width, height } = size;
  if (!(width > 0 && width % height === 0)) {
    refuse(
      `this image is ${width} × ${height} pixels; a picture is square frames from left to right, such as 96 × 32 for three`,
    );
  }
  if (height > MAX_FRAME_SIZE)
    refuse(`its frames are ${height} pixels a side, and the limit is ${MAX_FRAME_SIZE}`);
  if (width / height > MAX_FRAMES) refuse(`it has ${width / height} frames, and the limit is ${MAX_FRAMES}`);
  return decodeImage({ name: file, bytes }, size);
}

export function readStrip(file: NamedFile): ColourTile[] {
  const { width, height, pixels } = readImage(file);
  return Array.from({ length: width / height }, (_, frame) =>
    resample(height, (x, y) => {
      const at = 4 * (y * width + frame * height + x);
      return [pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3] / 255];
    }),
  );
}
