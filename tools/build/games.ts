/** The Vite plugin behind `import base64 from "game:NAME"`: it compiles `roms/NAME`, so no ROM is committed. */
import type { Plugin } from "vite";
import { encodeCartridge } from "../../vm/cartridge.ts";
import { toBase64 } from "../base64.ts";
import { packageFile } from "../node/files.ts";
import { compileGame } from "../node/game-folder.ts";

const PREFIX = "\0game:";

export function games(): Plugin {
  return {
    name: "tilecart-games",
    resolveId: (id: string): string | null => (id.startsWith("game:") ? `\0${id}` : null),
    async load(id: string): Promise<string | null> {
      if (!id.startsWith(PREFIX)) return null;
      const cartridge = await compileGame(packageFile(`roms/${id.slice(PREFIX.length)}`));
      return `export default "${toBase64(encodeCartridge(cartridge))}";`;
    },
  };
}
