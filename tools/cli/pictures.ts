/** The guard on where `run` and `map` write their pictures. */
import { type DiskFile, fileIdOf, isSameFile } from "../node/files.ts";
import { isGameSource } from "../node/load.ts";
import { requireWritableFile } from "../node/writing.ts";
import { UsageError } from "./output.ts";

export function checkPicture(picture: string, pack: string, inputs: DiskFile[], tiles?: string): void {
  if (picture === "") throw new UsageError("a picture needs a name");
  // An earlier picture in the pack's folder is no part of the pack.
  const sources = inputs.filter(({ name }) => !/\.(png|gif)$/i.test(name)).map(({ id }) => id);
  if (isSameFile(pack, picture) || sources.includes(fileIdOf(picture) ?? ""))
    throw new UsageError(`${picture}: a picture cannot replace the pack`);
  if (isGameSource(picture, inputs)) throw new UsageError(`${picture}: the game is built from there`);
  if (tiles !== undefined && isSameFile(tiles, picture))
    throw new UsageError(`${picture}: a picture cannot replace the tileset`);
  requireWritableFile(picture);
}
