/** `convert` to a file of settings or credits. */
import { dirname, join } from "node:path";
import type { Replacement, SideFormat } from "../../game/game.ts";
import { tryOrReport } from "../../game/reading.ts";
import { gameOf } from "../../games/index.ts";
import { baseName, type NamedFile, stem } from "../../io/files.ts";
import { anyOf } from "../../io/wording.ts";
import { isSameFile, readFile } from "../../node/files.ts";
import { findNamedPack } from "../../node/load.ts";
import { holdsSamePack } from "../../packs/replacing/lost-from-pack.ts";
import { writePack } from "../../packs/write.ts";
import { blaming } from "../output.ts";
import { encodingOf, type FileOutput, refuse, replacing } from "../saving/save.ts";
import type { ConvertInput } from "./input.ts";
import { extensionOf, formatFor } from "./targets.ts";

export interface SideOutput {
  output: FileOutput;
  /** The level file that it names, if that is not there yet. */
  missingPack?: string;
}

/**
 * The level file for a side file to name: one that lies where it is looked for and has these levels, or else one to be
 * written beside it. That is the side file's namesake, or the file that the pack was read from.
 */
function chooseLevelFile(
  { pack, parts = [] }: ConvertInput,
  path: string,
): { name: string; isThere: boolean } {
  const [format] = gameOf(pack).formats;
  const isSource = parts.length === 1 && formatFor([format], extensionOf(parts[0].file));
  const names = [`${stem(path)}.${format.id}`, ...(isSource ? [baseName(parts[0].file)] : [])];
  const [levels] = writePack(pack, format.id, { lossy: true }).files;
  for (const name of names) {
    const found = findNamedPack(path, name);
    const isInput = found && parts.length === 1 && isSameFile(found, parts[0].file);
    if (found && (isInput || tryOrReport([], () => holdsSamePack(readFile(found), levels, pack))))
      return { name: baseName(found), isThere: true };
  }
  const free = names.findLast((name) => !findNamedPack(path, name));
  if (!free)
    refuse(
      path,
      `it would name ${anyOf([...new Set(names)])}, which holds other levels there; name another file`,
    );
  return { name: free, isThere: false };
}

export function sideOutput(
  input: ConvertInput,
  format: SideFormat,
  path: string,
  how: Replacement,
): SideOutput {
  const { pack } = input;
  const write = (packName?: string): NamedFile =>
    blaming(path, undefined, () => writePack(pack, format.id, { packName })).files[0];
  const levelFile = gameOf(pack).packNamedBy?.(write()) ? chooseLevelFile(input, path) : undefined;
  const written = write(levelFile?.name);
  const lostFrom = (earlier: NamedFile): string[] =>
    tryOrReport([], () =>
      format.lostFrom(earlier, written, pack, { ...how, encoding: encodingOf(earlier, how.encoding) }),
    ) ?? [`what it holds, which cannot be read as a .${format.id},`];
  return {
    output: replacing(path, written.bytes, lostFrom),
    missingPack: levelFile?.isThere === false ? join(dirname(path), levelFile.name) : undefined,
  };
}
