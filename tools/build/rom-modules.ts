/**
 * The Vite plugin that compiles each built-in ruleset from its folder of `roms/`, so that no ROM is
 * committed. `game:NAME` is one cartridge.
 * rom-imports.d.ts describes the tables, `games:*`.
 */
import type { Plugin } from "vite";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { writeSections } from "../../vm/cartridge/sections.ts";
import { translateToWasm } from "../../vm/engines/wasm.ts";
import { programBytes } from "../../vm/program.ts";
import type { Cartridge } from "../../vm/types.ts";
import { GAMES } from "../games/index.ts";
import { toBase64 } from "../io/base64.ts";
import { packageFile } from "../node/files.ts";
import { compileGame } from "../node/game-folder.ts";

const NAMES = GAMES.flatMap(({ rulesets }) => rulesets.map(({ id }) => id)).sort();
const compiled: Record<string, Cartridge> = {};

function compile(name: string): Cartridge {
  return (compiled[name] ??= compileGame(packageFile(`roms/${name}`)));
}

function prepare(name: string): object {
  const { program } = compile(name).rom;
  return { program: toBase64(programBytes(program)), wasm: toBase64(translateToWasm(program)) };
}

function unpacked(name: string): [string, object] {
  const sections = [...writeSections(compile(name))];
  return [name, Object.fromEntries(sections.map(([tag, content]) => [tag, toBase64(content)]))];
}

/** The page needs one level, for a picture in the editor. The shelf has the rest as a pack. */
function withFirstLevel(name: string): Cartridge {
  const cartridge = compile(name);
  return { ...cartridge, levels: [{ ...cartridge.levels[0], solutions: [] }] };
}

function source(id: string): string {
  switch (id) {
    case "games:all":
      return `export default ${JSON.stringify(Object.fromEntries(NAMES.map(unpacked)))};`;
    case "games:on-demand":
      return `export default {${NAMES.map((name) => `"${name}": () => import("game:${name}")`)}};`;
    case "games:webassembly":
      return `export default ${JSON.stringify(NAMES.map(prepare))};`;
    default:
      return `export default "${toBase64(encodeCartridge(withFirstLevel(id.slice("game:".length))))}";`;
  }
}

export function games(): Plugin {
  return {
    name: "tilecart-games",
    resolveId: (id: string): string | null => (/^games?:/.test(id) ? `\0${id}` : null),
    load: (id: string): string | null => (/^\0games?:/.test(id) ? source(id.slice(1)) : null),
  };
}
