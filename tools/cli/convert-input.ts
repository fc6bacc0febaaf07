/** Opens what `convert` reads, so that its output neither costs a source nor is read back as one. */
import { isCartridge } from "../../vm/cartridge/sections.ts";
import type { Pack } from "../game/pack.ts";
import { attempt } from "../game/reading.ts";
import { gameOf } from "../games/index.ts";
import { toBase64 } from "../io/base64.ts";
import type { NamedFile } from "../io/files.ts";
import { hasError, InputError, type Problem } from "../io/problem.ts";
import { fileIdOf, isFolder } from "../node/files.ts";
import { type OpenedPack, type OpenOptions, openPack } from "../packs/open.ts";
import { open, opening, readInput } from "./open.ts";
import { printProblems } from "./output.ts";

export interface ConvertInput extends OpenedPack {
  files: NamedFile[];
  /** The output as it is now, where it lies in an input folder and was left out, or is a side file that was read. */
  earlier?: NamedFile;
}

export function refuse(output: string, reason: string): never {
  throw new InputError({ file: output, message: `not written: ${reason}` });
}

export async function openInput(
  paths: string[],
  output: string,
  options: OpenOptions,
): Promise<ConvertInput> {
  const id = fileIdOf(output);
  const unread: Problem[] = [];
  const files = await readInput(paths, options.encoding, unread);
  const replaced = files.filter((file) => file.id === id);
  if (replaced.length > 0 && paths.some(isFolder) && !paths.some((path) => fileIdOf(path) === id)) {
    const others = files.filter((file) => file.id !== id);
    const opened = attempt([], () => openPack(others, options));
    if (opened) return { ...opening(unread, options, () => opened), files: others, earlier: replaced[0] };
  }
  const opened = opening(unread, options, () => openPack(files, options));
  const isSkipped = ({ name }: NamedFile): boolean =>
    opened.problems.some(({ file, message }) => file?.startsWith(name) && message.startsWith("skipped"));
  if (replaced.length > 0 && (hasError(opened.problems) || replaced.some(isSkipped)))
    refuse(output, "it is also the input, and what could not be read would be lost; name another file");
  return { ...opened, files };
}

/** Solutions, settings and credits are read even where they are the output, since they are to be kept. */
export async function openForSideFile(
  paths: string[],
  output: string,
  options: OpenOptions,
): Promise<ConvertInput> {
  const opened = await open(paths, options);
  const id = fileIdOf(output);
  const earlier = opened.files.find((file) => file.id === id && file.bytes.length > 0);
  const isUnread = ({ file, severity, message }: Problem): boolean =>
    file === earlier?.name && (severity === "error" || message.startsWith("skipped"));
  if (earlier && opened.problems.some(isUnread))
    refuse(output, "it is also the input, and what could not be read would be lost; name another file");
  return { ...opened, earlier };
}

/** A line for each level and each solution. */
function contentsOf(pack: Pack): string[] {
  return pack.levels.map(gameOf(pack).encode).flatMap(({ data, title, notes, solutions }) => {
    const level = toBase64(data);
    return [`${level} ${title} ${notes}`, ...solutions.map((moves) => `${level}:${toBase64(moves.data)}`)];
  });
}

/**
 * An earlier output may be a source instead, so it is replaced only by a file that holds all that it does.
 * A cartridge with the new one's title is taken for an earlier output, as nobody edits those.
 */
export function requireNothingLost(earlier: NamedFile, bytes: Uint8Array, output: string): void {
  if (earlier.bytes.length === 0 || Buffer.compare(earlier.bytes, bytes) === 0) return;
  const [before, after] = [earlier, { ...earlier, bytes }].map((file) => attempt([], () => openPack([file])));
  const kept = new Set(after && contentsOf(after.pack));
  if (before && !hasError(before.problems) && contentsOf(before.pack).every((line) => kept.has(line))) return;
  if (before && isCartridge(earlier.bytes) && before.pack.title === after?.pack.title) {
    const message = "it is made afresh from the other files of its folder, which have changed";
    return printProblems([{ severity: "warning", file: output, message }]);
  }
  refuse(
    output,
    "it is in the input folder, and holds what the other files do not; delete it if it is an earlier output, " +
      "or name another file",
  );
}
