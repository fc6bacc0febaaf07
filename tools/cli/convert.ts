/** `convert` and `compile`: the commands that write a pack. */
import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge, isCartridge } from "../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { Format, JoinOptions } from "../game/game.ts";
import { gameOf, GAMES } from "../games/index.ts";
import { baseName, type NamedFile, stem } from "../io/files.ts";
import { printable } from "../io/problem.ts";
import { anyOf, counted } from "../io/wording.ts";
import { isFolder } from "../node/files.ts";
import { cartridgePage } from "../node/html.ts";
import { isGameFile, isGameSource, playable } from "../node/load.ts";
import { writeFolder, writeWhole } from "../node/writing.ts";
import { linkPack } from "../packs/link-built-in.ts";
import type { OpenOptions } from "../packs/open.ts";
import { writePack } from "../packs/write.ts";
import {
  type ConvertInput,
  openForSideFile,
  openInput,
  refuse,
  requireNothingLost,
} from "./convert-input.ts";
import { isOutdated, originOf } from "./known-programs.ts";
import { compileFolder } from "./open.ts";
import { blaming, print, printProblems, UsageError } from "./output.ts";
import { uninterrupted } from "./signals.ts";
import { type TilesOption, withTiles } from "./tiles.ts";

export interface ConvertOptions extends OpenOptions, TilesOption {
  output: string;
  lossy?: boolean;
  goal?: string;
}

export const FOLDER = "";
const FORMATS = GAMES.flatMap(({ formats }) => formats);
const SIDE_FORMATS = GAMES.flatMap(({ sideFormats = [] }) => sideFormats);
/** The extensions of files that hold only solutions. */
const SOLUTIONS = GAMES.flatMap(({ solutionFormats = [] }) => solutionFormats.map(({ id }) => id)).filter(
  (id) => !formatFor(FORMATS, id),
);

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

function isCartridgeTarget(target: string): boolean {
  return target === "cart" || target === "html";
}

export function isSideTarget(target: string): boolean {
  return SOLUTIONS.includes(target) || formatFor(SIDE_FORMATS, target) !== undefined;
}

function formatFor(formats: Format[], target: string): Format | undefined {
  return formats.find(({ id, otherExtensions = [], isFilePerLevel }) =>
    target === FOLDER ? isFilePerLevel : [id, ...otherExtensions].includes(target),
  );
}

/** The output's extension, or `FOLDER`. */
export function targetOf(output: string): string {
  if (output === "") throw new UsageError("the output needs a name");
  const target = /[/\\]$/.test(output) ? FOLDER : extensionOf(output);
  if (
    isCartridgeTarget(target) ||
    SOLUTIONS.includes(target) ||
    formatFor([...FORMATS, ...SIDE_FORMATS], target)
  )
    return target;
  if (isFolder(output)) return FOLDER;
  const known = ["cart", ...[...FORMATS, ...SIDE_FORMATS].map(({ id }) => id), ...SOLUTIONS, "html"].map(
    (extension) => `.${extension}`,
  );
  throw new UsageError(`${output}: cannot tell what to write; name a ${anyOf([...known, "folder"])}`);
}

function report(output: string, levels: number, sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  print(`${printable(output)}: ${counted(levels, "level")}, ${bytes} bytes`);
}

async function writeFile(output: string, bytes: Uint8Array, earlier?: NamedFile): Promise<void> {
  if (earlier) requireNothingLost(earlier, bytes, output);
  await uninterrupted([output], () => writeWhole(output, bytes));
}

async function writeCartridge(
  cartridge: Cartridge,
  output: string,
  target: string,
  earlier?: NamedFile,
): Promise<void> {
  const bytes = blaming(output, undefined, () => encodeCartridge(cartridge));
  const content = target === "html" ? Buffer.from(cartridgePage(bytes, cartridge.title)) : bytes;
  // A page is never a source.
  await writeFile(output, content, target === "html" ? undefined : earlier);
  report(output, cartridge.levels.length, [content.length]);
}

/** A cartridge keeps its ROM, except that a `.cart` takes today's in place of an earlier release's. */
function cartridgeFor(input: ConvertInput, target: string, output: string): Cartridge {
  const warn = (file: string, message: string): void =>
    printProblems([{ severity: "warning", file, message }]);
  const cartridge = playable(input);
  if (target === "cart" && !input.files.some(isGameFile) && isOutdated(cartridge.rom)) {
    warn(output, "it has today's rules, art and sounds in place of an earlier release's");
    return linkPack(input.pack);
  }
  if (cartridge.rom === input.rom) return cartridge;
  for (const { name, bytes } of input.files.filter((file) => isCartridge(file.bytes))) {
    const isRead = !input.problems.some(({ file }) => file === name);
    if (isRead && originOf(decodeCartridge(bytes).rom.program) === "own")
      warn(name, `its own rules are left out: the output has the built-in ${cartridge.rom.rules} rules`);
  }
  return cartridge;
}

async function writeLevels(
  { pack, parts = [], earlier }: ConvertInput,
  target: string,
  { output, lossy }: ConvertOptions,
): Promise<void> {
  // Another game's format is passed on too, for the message that `writePack` has about it.
  const format = formatFor([...gameOf(pack).formats, ...FORMATS], target)?.id ?? target;
  // A title that was only made of an input's name is no loss.
  const isStated = parts.some((part) => part.pack.title === pack.title && stem(part.file) !== pack.title);
  const isRenamed = isStated && stem(output) !== pack.title;
  const { files, losses, warnings } = blaming(output, undefined, () =>
    writePack(pack, format, { lossy, isRenamed }),
  );
  printProblems(losses.map((loss) => ({ ...loss, file: output })));
  if (files.length === 0)
    refuse(output, "the format cannot hold what is listed above; --lossy writes the nearest thing");
  if (target === FOLDER) await uninterrupted([output], () => writeFolder(output, files));
  else if (files.length > 1)
    refuse(output, `a .${format} file holds one level, and there are ${files.length}; name a folder instead`);
  else await writeFile(output, files[0].bytes, earlier);
  printProblems(warnings.map((warning) => ({ ...warning, file: output })));
  report(
    output,
    pack.levels.length,
    files.map(({ bytes }) => bytes.length),
  );
}

/** A side file is for the level file of its own name beside it, or else for the one that it was made from. */
function packNameFor({ pack, parts = [] }: ConvertInput, output: string): string {
  const [format] = gameOf(pack).formats;
  const namesake = `${stem(output)}.${format.id}`;
  const isSource = parts.length === 1 && formatFor([format], extensionOf(parts[0].file));
  return isSource && !existsSync(join(dirname(output), namesake)) ? baseName(parts[0].file) : namesake;
}

async function writeSideFile(
  input: ConvertInput,
  target: string,
  { output, lossy }: ConvertOptions,
): Promise<void> {
  const packName = packNameFor(input, output);
  const [{ bytes }] = blaming(output, undefined, () => writePack(input.pack, target, { packName })).files;
  if (input.earlier && !lossy && Buffer.compare(input.earlier.bytes, bytes) !== 0)
    refuse(
      output,
      "it is also an input, and its comments, styles and other settings would be lost; --lossy replaces it",
    );
  await writeFile(output, bytes);
  report(output, input.pack.levels.length, [bytes.length]);
}

async function writeBest(
  input: ConvertInput,
  target: string,
  options: ConvertOptions,
  packPath?: string,
): Promise<void> {
  const { bestSolutions } = await import("./convert-solutions.ts");
  const { output } = options;
  const { file, solved } = bestSolutions(input, { ...options, target, packPath, earlier: input.earlier });
  await writeFile(output, file.bytes);
  print(`${printable(output)}: solutions for ${counted(solved, "level")}, ${file.bytes.length} bytes`);
}

export function openOptionsFor(target: string, options: OpenOptions): OpenOptions & JoinOptions {
  return { ...options, keepsEverySolution: SOLUTIONS.includes(target) };
}

export async function writeOutput(
  input: ConvertInput,
  target: string,
  options: ConvertOptions,
  packPath?: string,
): Promise<void> {
  if (options.tiles !== undefined && !isCartridgeTarget(target))
    throw new UsageError(`${options.output}: only a .cart or .html holds the art of --tiles`);
  const { output } = options;
  if (isGameSource(output, input.files)) refuse(output, "the game is built from there; name another file");
  if (SOLUTIONS.includes(target)) return writeBest(input, target, options, packPath);
  if (formatFor(SIDE_FORMATS, target)) return writeSideFile(input, target, options);
  if (!isCartridgeTarget(target)) return writeLevels(input, target, options);
  return writeCartridge(
    await withTiles(cartridgeFor(input, target, output), options),
    output,
    target,
    input.earlier,
  );
}

export async function convert(paths: string[], options: ConvertOptions): Promise<void> {
  const { output } = options;
  const target = targetOf(output);
  const input = await (isSideTarget(target) ? openForSideFile : openInput)(
    paths,
    output,
    openOptionsFor(target, options),
  );
  return writeOutput(input, target, options, paths[0]);
}

export async function compile(
  folder: string,
  { output = `${basename(resolve(folder))}.cart`, encoding }: { output?: string; encoding?: string },
): Promise<void> {
  const target = extensionOf(output);
  if (!isCartridgeTarget(target)) throw new UsageError(`${output}: a game compiles to a .cart or .html`);
  const game = await compileFolder(folder, encoding);
  if (isGameSource(output, [game])) refuse(output, "the game is built from there; name another file");
  await writeCartridge(decodeCartridge(game.bytes), output, target);
}
