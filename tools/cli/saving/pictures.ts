/** Where `run` and `map` may write their pictures. */
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import { builtInRoms } from "../../game/built-in-roms.ts";
import { GAMES } from "../../games/index.ts";
import { readU16 } from "../../io/bytes.ts";
import type { NamedFile } from "../../io/files.ts";
import { type DiskFile, fileIdOf, isSameFile } from "../../node/files.ts";
import { isGameSource } from "../../node/load.ts";
import { UsageError } from "../output.ts";
import { type FileOutput, replacing } from "./save.ts";

/** A picture in the place of an input is a slip, which `--force` does not excuse. */
export function requireNoInput(picture: string, pack: string, inputs: DiskFile[], tiles?: string): void {
  if (picture === "") throw new UsageError("a picture needs a name");
  // An earlier picture in the pack's folder is no part of the pack.
  const sources = inputs.filter(({ name }) => !/\.(png|gif)$/i.test(name)).map(({ id }) => id);
  if (isSameFile(pack, picture) || sources.includes(fileIdOf(picture) ?? ""))
    throw new UsageError(`${picture}: a picture cannot replace the pack`);
  if (isGameSource(picture, inputs)) throw new UsageError(`${picture}: the game is built from there`);
  if (tiles !== undefined && isSameFile(tiles, picture))
    throw new UsageError(`${picture}: a picture cannot replace the tileset`);
}

interface PngTraits {
  size: string;
  /** In hexadecimal. */
  palette: string;
}

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Given for a PNG like ours: eight bits a pixel from a palette, and no chunk but the four that such a file needs. */
function traitsOf(bytes: Uint8Array): PngTraits | undefined {
  const file = bufferOf(bytes);
  if (file.toString("latin1", 0, 4) !== "\x89PNG" || file.toString("hex", 24, 29) !== "0803000000")
    return undefined;
  const chunks: { type: string; data: Buffer }[] = [];
  for (let at = 8; at + 8 <= file.length && chunks.length < 5; at += 12 + file.readUInt32BE(at))
    chunks.push({
      type: file.toString("latin1", at + 4, at + 8),
      data: file.subarray(at + 8, at + 8 + file.readUInt32BE(at)),
    });
  if (chunks.map(({ type }) => type).join() !== "IHDR,PLTE,IDAT,IEND") return undefined;
  return {
    size: `${file.readUInt32BE(16)}×${file.readUInt32BE(20)}`,
    palette: chunks[1].data.toString("hex"),
  };
}

/** Other programs write such PNGs too, so it must also be a screen, or have colours or a size that we know. */
function isOurPng(bytes: Uint8Array, successor?: PngTraits): boolean {
  const traits = traitsOf(bytes);
  if (!traits) return false;
  const { size, palette } = traits;
  if (size === `${SCREEN_SIZE}×${SCREEN_SIZE}` || size === successor?.size || palette === successor?.palette)
    return true;
  const roms = GAMES.flatMap((game) => Object.values(builtInRoms(game)));
  return roms.some(({ art }) => bufferOf(art.palette).toString("hex") === palette);
}

function isOurGif(bytes: Uint8Array): boolean {
  return (
    bufferOf(bytes).toString("latin1", 0, 6) === "GIF89a" &&
    [6, 8].every((at) => readU16(bytes, at) === SCREEN_SIZE)
  );
}

/** A picture that Tilecart has drawn can be drawn again, so it is no loss. */
export function isOurPicture({ bytes }: NamedFile, successor: Uint8Array): boolean {
  return isOurPng(bytes, traitsOf(successor)) || isOurGif(bytes);
}

export function pictureOutput(path: string, bytes: Uint8Array): FileOutput {
  return replacing(path, bytes, (earlier) =>
    isOurPicture(earlier, bytes) ? [] : ["what it holds, which Tilecart did not draw,"],
  );
}
