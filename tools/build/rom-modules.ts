/**
 * The Vite plugin that compiles `roms/NAME`, so that no ROM is committed. `game:NAME` is its cartridge in
 * base64. `headless:NAME` is its program as WebAssembly, with the rest of its ROM but for the art.
 */
import type { Plugin } from "vite";
import { encodeCartridge } from "../../vm/cartridge/sections.ts";
import { translateToWasm } from "../../vm/engines/wasm.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import { toBase64 } from "../core/base64.ts";
import { packageFile } from "../node/files.ts";
import { compileGame } from "../node/game-folder.ts";

const compiled: Record<string, Promise<Cartridge>> = {};

function headless(rom: Rom): string {
  const functions = rom.program.functions.map((definition) => ({ ...definition, code: [] }));
  const bare = { ...rom, program: { ...rom.program, functions }, art: { palette: [], tiles: [], names: {} } };
  return `export const wasm = "${toBase64(translateToWasm(rom.program))}";
    export const rom = () => JSON.parse(${JSON.stringify(JSON.stringify(bare))});`;
}

export function games(): Plugin {
  return {
    name: "tilecart-games",
    resolveId: (id: string): string | null => (/^(game|headless):/.test(id) ? `\0${id}` : null),
    async load(id: string): Promise<string | null> {
      const [form, name] = id.split(":");
      if (form !== "\0game" && form !== "\0headless") return null;
      const cartridge = await (compiled[name] ??= compileGame(packageFile(`roms/${name}`)));
      return form === "\0game"
        ? `export default "${toBase64(encodeCartridge(cartridge))}";`
        : headless(cartridge.rom);
    },
  };
}
