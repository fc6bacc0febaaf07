/** `map`: each level's whole map as a PNG. */
import { extname } from "node:path";
import { Machine } from "../../vm/machine.ts";
import { MAX_SPRITES } from "../../vm/registers.ts";
import { levelNumbers } from "../game/sources.ts";
import type { NamedFile } from "../io/files.ts";
import { MAX_BYTES } from "../io/limits.ts";
import { InputError, printable } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { mapPng } from "../media/image/map.ts";
import { mayLackSprites } from "../media/map-picture.ts";
import { isFolder } from "../node/files.ts";
import { playable } from "../node/load.ts";
import { isStream } from "../node/writing.ts";
import type { OpenOptions } from "../packs/open.ts";
import { type ChosenLevel, chosenLevels, open } from "./open.ts";
import { blaming, clearProgress, print, printProblems, showProgress, UsageError } from "./output.ts";
import { isOurPicture, pictureOutput, requireNoInput } from "./saving/pictures.ts";
import { type ForceOption, save, saveFolder } from "./saving/save.ts";
import { type TilesOption, withTiles } from "./tiles.ts";

interface MapOptions extends OpenOptions, TilesOption, ForceOption {
  output: string;
  level?: number;
  cell?: number;
}

function isOnePicture(output: string): boolean {
  if (output === "") throw new UsageError("the output needs a name");
  if (/[/\\]$/.test(output)) return false;
  if (/\.png$/i.test(output) || isStream(output)) return true;
  if (extname(output) === "" || isFolder(output)) return false;
  throw new UsageError(`${output}: cannot tell what to write; name a .png or a folder`);
}

function drawLevel(
  machine: Machine,
  file: string,
  { level, number }: ChosenLevel,
  cell?: number,
): Uint8Array {
  machine.boot(level);
  if (mayLackSprites(machine.scene({ overview: true }))) {
    const message = `the map has room for ${MAX_SPRITES} moving things, and leaves out any more`;
    printProblems([{ severity: "warning", file, level: number, message }]);
  }
  return mapPng(machine, { cell });
}

export async function map(path: string, options: MapOptions): Promise<void> {
  const { output } = options;
  const isOne = isOnePicture(output);
  const opened = await open([path], options);
  if (isOne) requireNoInput(output, path, opened.files, options.tiles);
  const cartridge = await withTiles(playable(opened), options);
  const levels = chosenLevels(path, opened, options.level);
  if (isOne && levels.length > 1)
    throw new UsageError(
      `${output}: a .png holds one level, and there are ${levels.length}; give --level, or name a folder`,
    );

  const machine = new Machine(cartridge);
  const digits = Math.max(3, String(levelNumbers(opened).at(-1)).length);
  const files: NamedFile[] = [];
  let size = 0;
  for (const level of levels) {
    showProgress(() => `${files.length} of ${levels.length}`);
    const bytes = blaming(path, level.number, () => drawLevel(machine, path, level, options.cell));
    files.push({ name: `${String(level.number).padStart(digits, "0")}.png`, bytes });
    size += bytes.length;
    if (size > MAX_BYTES) {
      const message = `not written: the maps come to over ${MAX_BYTES >> 20} MiB; give --level, or a smaller --cell`;
      throw new InputError({ file: output, message });
    }
  }
  clearProgress();
  if (isOne) await save(pictureOutput(output, files[0].bytes), options);
  else {
    const isOfKind = (name: string): boolean => /^\d{3,}\.png$/.test(name);
    const byName = new Map(files.map((file) => [file.name, file]));
    const lostFrom = (earlier: NamedFile[]): string[] =>
      earlier.flatMap((file) =>
        isOurPicture(file, (byName.get(file.name) ?? files[0]).bytes) ? [] : `its ${file.name}`,
      );
    await saveFolder(
      { path: output, files, isOfKind, isPart: options.level !== undefined, lostFrom },
      options,
    );
  }
  if (!isStream(output)) print(`${printable(output)}: ${counted(files.length, "map")}, ${size} bytes`);
}
