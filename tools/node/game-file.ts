/** A game's folder in the guise of a cartridge file, so that whatever takes a pack takes it too. */
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { CartridgeError } from "../../vm/fault.ts";
import type { Cartridge } from "../../vm/types.ts";
import { withDebugger } from "../debug/debugger.ts";
import { InputError } from "../io/problem.ts";
import { fileIdOf } from "./files.ts";
import { buildGame, type BuildOptions } from "./game-folder.ts";
import type { GameFile } from "./load.ts";

/** Loading is the one check of all a cartridge's limits. */
function loadableBytes(cartridge: Cartridge, folder: string): Uint8Array {
  try {
    const bytes = encodeCartridge(cartridge);
    decodeCartridge(bytes);
    return bytes;
  } catch (error) {
    throw error instanceof CartridgeError ? new InputError({ file: folder, message: error.message }) : error;
  }
}

export function readGameFolder(folder: string, options: BuildOptions): GameFile {
  const sources: string[] = [];
  const { cartridge, debugInfo } = buildGame(folder, {
    ...options,
    onSource(path) {
      sources.push(path);
      options.onSource?.(path);
    },
  });
  return {
    name: folder.replace(/(?<=.)[/\\]+$/, ""),
    bytes: loadableBytes(cartridge, folder),
    id: fileIdOf(folder)!,
    sources,
    debugInfo,
    withDebugger: (rom, onTrace) => withDebugger(rom, debugInfo, onTrace),
  };
}
