/**
 * The Vite plugin that compiles `roms/NAME`, so that no ROM is committed. `game:NAME` is its cartridge and
 * `wasm:NAME` its program as WebAssembly, both in base64.
 */
import type { Plugin } from "vite";
import { encodeCartridge } from "../../vm/cartridge.ts";
import type { Cartridge } from "../../vm/types.ts";
import { translateToWasm } from "../../vm/wasm.ts";
import { toBase64 } from "../base64.ts";
import { packageFile } from "../node/files.ts";
import { compileGame } from "../node/game-folder.ts";

const compiled: Record<string, Promise<Cartridge>> = {};

export function games(): Plugin {
  return {
    name: "tilecart-games",
    resolveId: (id: string): string | null => (/^(game|wasm):/.test(id) ? `\0${id}` : null),
    async load(id: string): Promise<string | null> {
      const [form, name] = id.split(":");
      if (form !== "\0game" && form !== "\0wasm") return null;
      const cartridge = await (compiled[name] ??= compileGame(packageFile(`roms/${name}`)));
      const bytes = form === "\0game" ? encodeCartridge(cartridge) : translateToWasm(cartridge.rom.program);
      return `export default "${toBase64(bytes)}";`;
    },
  };
}
