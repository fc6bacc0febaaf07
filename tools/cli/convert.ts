/** `convert` and `compile`: the commands that write a pack. */
import { basename, extname, resolve } from "node:path";
import { encodeCartridge } from "../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../vm/types.ts";
import { linkPack } from "../core/built-in-roms.ts";
import type { Format } from "../core/game.ts";
import type { OpenOptions } from "../core/open.ts";
import type { Pack } from "../core/pack.ts";
import { InputError, printable } from "../core/problem.ts";
import { anyOf, counted } from "../core/wording.ts";
import { writePack } from "../core/write.ts";
import { gameOf, GAMES } from "../games/index.ts";
import { isFolder, isSameFile, writeFolder, writeWhole } from "../node/files.ts";
import { cartridgePage } from "../node/html.ts";
import { open } from "./open.ts";
import { blaming, print, printProblems, UsageError } from "./output.ts";

interface ConvertOptions extends OpenOptions {
  output: string;
  lossy?: boolean;
  strict?: boolean;
}

const FORMATS = GAMES.flatMap(({ formats }) => formats);
const FOLDER = "";

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

function isCartridgeTarget(target: string): boolean {
  return target === "cart" || target === "html";
}

function formatFor(formats: Format[], target: string): Format | undefined {
  return formats.find(({ id, otherExtensions = [], isFilePerLevel }) =>
    target === FOLDER ? isFilePerLevel : [id, ...otherExtensions].includes(target),
  );
}

/** The output's extension, or `FOLDER`. */
function targetOf(output: string): string {
  if (output === "") throw new UsageError("the output needs a name");
  const target = /[/\\]$/.test(output) ? FOLDER : extensionOf(output);
  if (isCartridgeTarget(target) || formatFor(FORMATS, target)) return target;
  if (isFolder(output)) return FOLDER;
  const known = ["cart", ...FORMATS.map(({ id }) => id), "html"].map((extension) => `.${extension}`);
  throw new UsageError(`${output}: cannot tell what to write; name a ${anyOf([...known, "folder"])}`);
}

function refuse(output: string, reason: string): never {
  throw new InputError({ file: output, message: `not written: ${reason}` });
}

function report(output: string, levels: number, sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  print(`${printable(output)}: ${counted(levels, "level")}, ${bytes} bytes`);
}

function writeCartridge(cartridge: Cartridge, output: string, target: string): void {
  const bytes = blaming(output, undefined, () => encodeCartridge(cartridge));
  const content = target === "html" ? Buffer.from(cartridgePage(bytes, cartridge.title)) : bytes;
  writeWhole(output, content);
  report(output, cartridge.levels.length, [content.length]);
}

function writeLevels(pack: Pack, target: string, { output, lossy }: ConvertOptions): void {
  // Another game's format is passed on too, for the message that `writePack` has about it.
  const format = formatFor([...gameOf(pack).formats, ...FORMATS], target)?.id ?? target;
  const { files, losses, warnings } = blaming(output, undefined, () => writePack(pack, format, { lossy }));
  printProblems(losses.map((loss) => ({ ...loss, file: output })));
  if (files.length === 0)
    refuse(output, "the format cannot hold what is listed above; --lossy writes the nearest thing");
  if (target === FOLDER) writeFolder(output, files);
  else if (files.length > 1)
    refuse(output, `a .${format} file holds one level, and there are ${files.length}; name a folder instead`);
  else writeWhole(output, files[0].bytes);
  printProblems(warnings.map((warning) => ({ ...warning, file: output })));
  report(
    output,
    pack.levels.length,
    files.map(({ bytes }) => bytes.length),
  );
}

export function convert(paths: string[], options: ConvertOptions): void {
  const { output } = options;
  const target = targetOf(output);
  const { pack, problems } = open(paths, options);
  if (problems.some(({ severity }) => severity === "error")) {
    if (options.strict) refuse(output, "--strict allows no broken level");
    if (paths.some((path) => isSameFile(path, output)))
      refuse(output, "it is also the input, and what could not be read would be lost; name another file");
  }
  if (isCartridgeTarget(target)) writeCartridge(linkPack(pack), output, target);
  else writeLevels(pack, target, options);
}

export async function compile(
  folder: string,
  { output = `${basename(resolve(folder))}.cart`, encoding }: { output?: string; encoding?: string },
): Promise<void> {
  const target = extensionOf(output);
  if (!isCartridgeTarget(target)) throw new UsageError(`${output}: a game compiles to a .cart or .html`);
  const { compileGame } = await import("../node/game-folder.ts");
  writeCartridge(await compileGame(folder, encoding), output, target);
}
