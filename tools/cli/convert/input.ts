/** Opens what `convert` reads, so that an earlier output is not read back as a source. */
import { dirname } from "node:path";
import { tryOrReport } from "../../game/reading.ts";
import type { NamedFile } from "../../io/files.ts";
import type { Problem } from "../../io/problem.ts";
import { fileIdOf, isFolder } from "../../node/files.ts";
import { type OpenedPack, type OpenOptions, openPack } from "../../packs/open.ts";
import { opening, readInput } from "../open.ts";

export interface ConvertInput extends OpenedPack {
  files: NamedFile[];
}

/** Whether a file is the output, by any name or link, or lies in the output folder. */
export function isOutput(name: string, output: string): boolean {
  const id = fileIdOf(output);
  return id !== undefined && (fileIdOf(name) === id || fileIdOf(dirname(name)) === id);
}

/** An output that lies in an input folder is left out, unless it is named as an input or nothing else has levels. */
export async function openInput(
  paths: string[],
  output: string,
  options: OpenOptions,
): Promise<ConvertInput> {
  const unread: Problem[] = [];
  const files = await readInput(paths, options.encoding, unread);
  const isNamed = paths.some((name) => isOutput(name, output));
  const others =
    paths.some(isFolder) && !isNamed ? files.filter(({ name }) => !isOutput(name, output)) : files;
  const opened = others.length < files.length && tryOrReport([], () => openPack(others, options));
  if (opened) return { ...opening(unread, options, () => opened), files: others };
  return { ...opening(unread, options, () => openPack(files, options)), files };
}
