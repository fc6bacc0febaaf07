/**
 * The Vite plugin that compiles each folder of `roms/` that has a `game.json`, so that no ROM is committed and
 * no source lists them. `game:NAME` is one cartridge. rom-imports.d.ts describes the tables, `games:*`.
 */
import { existsSync, readdirSync } from "node:fs";
import type { Plugin } from "vite";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { writeSections } from "../../vm/cartridge/sections.ts";
import { translateToWasm } from "../../vm/engines/wasm.ts";
import { programBytes } from "../../vm/program.ts";
import type { Cartridge } from "../../vm/types.ts";
import { toBase64 } from "../core/base64.ts";
import { packageFile } from "../node/files.ts";
import { compileGame } from "../node/game-folder.ts";

const NAMES = readdirSync(packageFile("roms"))
  .filter((name) => existsSync(packageFile(`roms/${name}/game.json`)))
  .sort();
const compiled: Record<string, Promise<Cartridge>> = {};

function compile(name: string): Promise<Cartridge> {
  return (compiled[name] ??= compileGame(packageFile(`roms/${name}`)));
}

async function prepare(name: string): Promise<object> {
  const { program } = (await compile(name)).rom;
  return { program: toBase64(programBytes(program)), wasm: toBase64(translateToWasm(program)) };
}

async function unpacked(name: string): Promise<[string, object]> {
  const sections = [...writeSections(await compile(name))];
  return [name, Object.fromEntries(sections.map(([tag, content]) => [tag, toBase64(content)]))];
}

async function source(id: string): Promise<string> {
  switch (id) {
    case "games:all":
      return `export default ${JSON.stringify(Object.fromEntries(await Promise.all(NAMES.map(unpacked))))};`;
    case "games:on-demand":
      return `export default {${NAMES.map((name) => `"${name}": () => import("game:${name}")`)}};`;
    case "games:webassembly":
      return `export default ${JSON.stringify(await Promise.all(NAMES.map(prepare)))};`;
    default:
      return `export default "${toBase64(encodeCartridge(await compile(id.slice("game:".length))))}";`;
  }
}

export function games(): Plugin {
  return {
    name: "tilecart-games",
    resolveId: (id: string): string | null => (/^games?:/.test(id) ? `\0${id}` : null),
    load: (id: string): Promise<string> | null => (/^\0games?:/.test(id) ? source(id.slice(1)) : null),
  };
}
