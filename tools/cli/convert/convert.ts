/** `convert` and `compile`: the commands that write a pack. */
import { basename, resolve } from "node:path";
import { encodeCartridge } from "../../../vm/cartridge/encode.ts";
import type { Replacement, SideFormat, WrittenPack } from "../../game/game.ts";
import { gameOf } from "../../games/index.ts";
import { type NamedFile, stem } from "../../io/files.ts";
import { printable } from "../../io/problem.ts";
import { anyOf, counted } from "../../io/wording.ts";
import { isGameFile, isGameSource } from "../../node/load.ts";
import { link } from "../../packs/link.ts";
import { hasLeftOut, type OpenOptions, openPack } from "../../packs/open.ts";
import { lostFromPack } from "../../packs/replacing/lost-from-pack.ts";
import { writePack } from "../../packs/write.ts";
import { compileFolder, open } from "../open.ts";
import { blaming, EXIT_FAILED, print, printProblems, UsageError } from "../output.ts";
import { packOutput, pageOutput } from "../saving/pack-output.ts";
import { type ForceOption, refuse, requireSavable, save, saveFolder } from "../saving/save.ts";
import { type TilesOption, withTiles } from "../tiles.ts";
import { cartridgeFor, keepBestSolutions } from "./cartridge.ts";
import { type ConvertInput, isOutput, openInput } from "./input.ts";
import { saveLevelSolutions } from "./level-solutions.ts";
import { releaseOutput } from "./release.ts";
import { sideOutput } from "./side-file.ts";
import { solutionsOutput } from "./solutions.ts";
import {
  extensionOf,
  FOLDER,
  FOLDER_TARGETS,
  formatFor,
  FORMATS,
  isCartridgeTarget,
  isFileOf,
  isSideTarget,
  LEVEL_SOLUTIONS,
  RELEASE,
  SIDE_FORMATS,
  SOLUTIONS,
  targetOf,
  targetTo,
} from "./targets.ts";

export interface ConvertOptions extends OpenOptions, TilesOption, ForceOption {
  output: string;
  lossy?: boolean;
  goal?: string;
  to?: string;
}

function report(output: string, levels: number, files: { bytes: Uint8Array }[]): void {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  print(`${printable(output)}: ${counted(levels, "level")}, ${size} bytes`);
}

/** A title that was only made of an input's name does not count. */
function isTitleStated({ pack, parts = [] }: ConvertInput): boolean {
  return parts.some((part) => part.pack.title === pack.title && stem(part.file) !== pack.title);
}

function replacementBy(input: ConvertInput, { output, encoding, rules }: ConvertOptions): Replacement {
  const { pack, files, parts = [] } = input;
  const withLevels = new Set(parts.map(({ file }) => file));
  return {
    encoding,
    isInPlace: files.some(({ name }) => isOutput(name, output)),
    isTitleStated: isTitleStated(input),
    isRulesetStated: rules !== undefined,
    areSettingsStated: files.some((file) => gameOf(pack).packNamedBy?.(file, encoding)),
    isBuilt: files.some(isGameFile),
    sideFiles: files.filter(({ name }) => !withLevels.has(name) && !isOutput(name, output)),
  };
}

async function writeCartridge(input: ConvertInput, target: string, options: ConvertOptions): Promise<void> {
  const { output } = options;
  const linked = cartridgeFor(input, options.rules);
  keepBestSolutions(input, linked, output);
  const cartridge = await withTiles(input.ownSolutions ? link(input.pack, linked.rom) : linked, options);
  const bytes = blaming(output, undefined, () => encodeCartridge(cartridge));
  const file = (target === "html" ? pageOutput : packOutput)(
    output,
    bytes,
    input.pack,
    replacementBy(input, options),
  );
  report(output, cartridge.levels.length, [await save(file, options)]);
}

/** Refuses a pack that the format cannot hold. */
function levelFiles(
  input: ConvertInput,
  format: string,
  { output, lossy }: ConvertOptions,
  isOneFile = true,
): WrittenPack {
  const isRenamed = isTitleStated(input) && stem(output) !== input.pack.title;
  const written = blaming(output, undefined, () =>
    writePack(input.pack, format, { lossy, isRenamed, isOneFile }),
  );
  printProblems(written.losses.map((loss) => ({ ...loss, file: output })));
  if (written.files.length === 0)
    refuse(output, "the format cannot hold what is listed above; --lossy writes the nearest thing");
  return written;
}

async function writeLevels(input: ConvertInput, target: string, options: ConvertOptions): Promise<void> {
  const { output } = options;
  const { pack } = input;
  // Another game's format is passed on too, for the message that `writePack` has about it.
  const format = formatFor(
    [...gameOf(pack).formats, ...FORMATS],
    options.to ? targetTo(options.to) : target,
  )!;
  if (input.ownSolutions) keepBestSolutions(input, cartridgeFor(input, options.rules), output);
  const { files, warnings } = levelFiles(input, format.id, options, target !== FOLDER);
  const how = replacementBy(input, options);
  if (target === FOLDER) {
    const isOfKind = (name: string): boolean => isFileOf(format, name);
    const lostFrom = (earlier: NamedFile[]): string[] => lostFromPack(earlier, files, pack, how);
    await saveFolder({ path: output, files, isOfKind, lostFrom }, options);
  } else if (files.length > 1)
    refuse(
      output,
      `a .${format.id} file holds one level, and there are ${files.length}; name a folder instead`,
    );
  else files[0].bytes = (await save(packOutput(output, files[0].bytes, pack, how, format), options)).bytes;
  printProblems(warnings.map((warning) => ({ ...warning, file: output })));
  report(output, pack.levels.length, files);
}

async function writeSet(input: ConvertInput, options: ConvertOptions): Promise<void> {
  const { output, lossy } = options;
  if (input.ownSolutions) keepBestSolutions(input, cartridgeFor(input, options.rules), output);
  const zip = await save(releaseOutput(input, output, replacementBy(input, options), lossy), options);
  report(output, input.pack.levels.length, [zip]);
}

/** A side file that names its pack must find it, so that is written too if it is not there. */
async function writeSideFile(
  input: ConvertInput,
  format: SideFormat,
  options: ConvertOptions,
): Promise<void> {
  const { output, missingPack } = sideOutput(input, format, options.output, replacementBy(input, options));
  if (missingPack) {
    requireSavable(output, options);
    const [{ id }] = gameOf(input.pack).formats;
    const [{ bytes }] = levelFiles(input, id, { ...options, output: missingPack }).files;
    report(missingPack, input.pack.levels.length, [
      await save(packOutput(missingPack, bytes, input.pack, {}), {}),
    ]);
  }
  report(output.path, input.pack.levels.length, [await save(output, options)]);
}

export async function writeOutput(
  input: ConvertInput,
  target: string,
  options: ConvertOptions,
  packPath?: string,
): Promise<void> {
  const { output } = options;
  if (options.tiles !== undefined && !isCartridgeTarget(target))
    throw new UsageError(`${output}: only a .cart or .html holds the art of --tiles`);
  if (isGameSource(output, input.files)) refuse(output, "the game is built from there; name another file");
  if (hasLeftOut(input)) process.exitCode = EXIT_FAILED;
  const side = formatFor(SIDE_FORMATS, target);
  if (side) return writeSideFile(input, side, options);
  if (isCartridgeTarget(target)) return writeCartridge(input, target, options);
  if (target === RELEASE) return writeSet(input, options);
  if (LEVEL_SOLUTIONS.includes(target)) return saveLevelSolutions(input, { ...options, target, packPath });
  if (!SOLUTIONS.includes(target)) return writeLevels(input, target, options);
  const { solved, bytes } = await save(solutionsOutput(input, { ...options, target, packPath }), options);
  print(`${printable(output)}: solutions for ${counted(solved, "level")}, ${bytes.length} bytes`);
}

export async function convert(paths: string[], options: ConvertOptions): Promise<void> {
  const to = options.to === undefined ? undefined : targetTo(options.to);
  if (to !== undefined && !FOLDER_TARGETS.includes(to))
    throw new UsageError(`--to goes with --each, unless it is ${anyOf(FOLDER_TARGETS)}`);
  const target = to === undefined ? targetOf(options.output) : LEVEL_SOLUTIONS.includes(to) ? to : FOLDER;
  // Solutions, settings and credits are read even where they are the output, since they are to be kept.
  const input = await (isSideTarget(target)
    ? open(paths, options)
    : openInput(paths, options.output, { ...options, keepsEverySolution: true }));
  return writeOutput(input, target, options, paths[0]);
}

export async function compile(folder: string, options: Partial<ConvertOptions>): Promise<void> {
  const { output = `${basename(resolve(folder))}.cart`, encoding } = options;
  const target = extensionOf(output);
  if (!isCartridgeTarget(target)) throw new UsageError(`${output}: a game compiles to a .cart or .html`);
  const files = [await compileFolder(folder, encoding)];
  const opened = openPack(files);
  await writeOutput({ ...opened, files }, target, { ...options, output });
}
