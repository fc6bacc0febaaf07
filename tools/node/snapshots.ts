/** Compares a frame with a stored PNG, and leaves pictures of what went wrong beside it. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { SCREEN_SIZE } from "../../vm/registers.ts";
import { tryOrReport } from "../game/reading.ts";
import { decodeImage, imageSize } from "../media/image/decode.ts";
import { encodePng } from "../media/image/png.ts";
import type { Frame } from "./test-game.ts";
import { writeWhole } from "./writing.ts";

/** Which snapshots may be written, as Vitest says it. */
export type UpdateMode = "all" | "new" | "none";

/** Three greys for pixels that agree, then red for those that do not. */
const DIFFERENCE_PALETTE = Uint8Array.of(24, 24, 24, 56, 56, 56, 88, 88, 88, 255, 32, 64);
const DIFFERS = 3;

/** By colour, not index, so that a PNG optimiser may reorder or drop the palette. Null if it is no screen at all. */
function differenceFrom(stored: Uint8Array, { pixels, palette }: Frame): Uint8Array | null {
  const size = imageSize(stored);
  if (size?.width !== SCREEN_SIZE || size.height !== SCREEN_SIZE) return null;
  const colours = tryOrReport([], () => decodeImage({ name: "", bytes: stored }, size))?.pixels;
  if (!colours) return null;
  return pixels.map((index, pixel) => {
    const agrees = (part: number): boolean => colours[4 * pixel + part] === palette[3 * index + part];
    return agrees(0) && agrees(1) && agrees(2) ? Math.floor(palette[3 * index + 1] / 86) : DIFFERS;
  });
}

function describeDifference(difference: Uint8Array): string {
  const count = difference.filter((pixel) => pixel === DIFFERS).length;
  const first = difference.indexOf(DIFFERS);
  return `${count} pixels differ, the first at ${first % SCREEN_SIZE}/${Math.floor(first / SCREEN_SIZE)}`;
}

/** Gives what is wrong, or "" if the frame matches or has been stored. */
export function compareFrame(frame: Frame, path: string, mode: UpdateMode): string {
  const [actualPath, differencePath] = ["actual", "diff"].map((kind) =>
    path.replace(/\.png$/i, `.${kind}.png`),
  );
  for (const stale of [actualPath, differencePath]) rmSync(stale, { force: true });
  const exists = existsSync(path);
  const difference = exists ? differenceFrom(readFileSync(path), frame) : null;
  if (difference && !difference.includes(DIFFERS)) return "";

  const actual = encodePng(frame.pixels, frame.palette);
  if (mode === "all" || (mode === "new" && !exists)) {
    writeWhole(path, actual);
    return "";
  }
  writeWhole(actualPath, actual);
  if (difference) writeWhole(differencePath, encodePng(difference, DIFFERENCE_PALETTE));
  const cause = difference
    ? describeDifference(difference)
    : exists
      ? "it is not a PNG of a screen"
      : "it is missing";
  const pictures = difference ? `${actualPath} and ${differencePath}` : actualPath;
  return `The frame does not match ${path}: ${cause}.\nSee ${pictures}; vitest -u accepts it.`;
}
