/** Loads a pack from disk, for programs and tests. */
import { fileURLToPath } from "node:url";
import type { Cartridge } from "../../vm/types.ts";
import type { GameOptions } from "../games/index.ts";
import { type OpenedPack, openPack } from "../packs/open.ts";
import { readPath } from "./files.ts";
import { readGameFolder } from "./game-file.ts";
import { debugIfGame, isGameFolder, playable, withNamedPacks } from "./load.ts";

export type Path = string | URL;

export interface PackOptions extends GameOptions {
  /** Of text level files, as TextDecoder names it. */
  encoding?: string;
}

export function openPaths(pack: Path | Path[], options: PackOptions): OpenedPack {
  const { encoding } = options;
  const paths = [pack].flat().map((path) => (path instanceof URL ? fileURLToPath(path) : path));
  const read = paths.flatMap((path) =>
    isGameFolder(path) ? readGameFolder(path, { encoding }) : readPath(path),
  );
  const opened = openPack(withNamedPacks(read, encoding), { ...options, keepsEverySolution: true });
  return debugIfGame(opened, read, ({ line }) => console.log(line));
}

/**
 * Takes a cartridge, a game's folder, or any level file, folder or zip. Several are joined, and solutions among
 * them are added. The faults of a game's folder name their lines, and its traces go to the console.
 */
export function loadCartridge(pack: Path | Path[], options: PackOptions = {}): Cartridge {
  return playable(openPaths(pack, options));
}
