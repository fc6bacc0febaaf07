/** Where `run` and `map` may write their pictures. */
import { SCREEN_SIZE } from "../../../vm/registers.ts";
import { readU16 } from "../../io/bytes.ts";
import type { NamedFile } from "../../io/files.ts";
import { type DiskFile, fileIdOf, isSameFile } from "../../node/files.ts";
import { isGameSource } from "../../node/load.ts";
import { UsageError } from "../output.ts";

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

/** Our PNGs have eight bits a pixel from a palette, and no chunk but the four that such a file needs. */
function isOurPng(file: Buffer): boolean {
  if (file.toString("latin1", 0, 4) !== "\x89PNG" || file.toString("hex", 24, 29) !== "0803000000")
    return false;
  const chunks: string[] = [];
  for (let at = 8; at + 8 <= file.length && chunks.length < 5; at += 12 + file.readUInt32BE(at))
    chunks.push(file.toString("latin1", at + 4, at + 8));
  return chunks.join() === "IHDR,PLTE,IDAT,IEND";
}

function isOurGif(file: Buffer): boolean {
  return (
    file.toString("latin1", 0, 6) === "GIF89a" && [6, 8].every((at) => readU16(file, at) === SCREEN_SIZE)
  );
}

/** A picture that Tilecart has drawn can be drawn again, so it is no loss. */
export function lostFromPicture({ bytes }: NamedFile): string[] {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return isOurPng(file) || isOurGif(file) ? [] : ["what it holds, which Tilecart did not draw,"];
}
