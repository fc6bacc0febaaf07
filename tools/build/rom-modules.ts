/**
 * The Vite plugin that compiles each built-in ruleset from its folder of `roms/`, so that no ROM is
 * committed. `game:NAME` is one cartridge, and `pack:ID` is a further pack of the shelf as one.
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
import { linkListed, type ListedPack, SHELF } from "./shelf.ts";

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

function linked(pack: ListedPack): Cartridge {
  return linkListed(pack, compile(pack.rules).rom);
}

function shelved(pack: ListedPack): string {
  const { id, rules, difficulty, colours } = pack;
  const { title, levels } = pack.levels ? linked(pack) : compile(rules);
  const facts = JSON.stringify({ id, rules, title, difficulty, colours }).slice(1, -1);
  if (!pack.levels) return `{${facts}}`;
  const cover = `count: ${levels.length}, firstLevel: "${toBase64(levels[0].data)}"`;
  return `{${facts}, separate: {${cover}, file: () => import("pack:${id}")}}`;
}

function cartridgeNamed(id: string): Cartridge {
  const pack = SHELF.find((listed) => id === `pack:${listed.id}`);
  return pack ? linked(pack) : compile(id.slice("game:".length));
}

function source(id: string): string {
  switch (id) {
    case "games:all":
      return `export default ${JSON.stringify(Object.fromEntries(NAMES.map(unpacked)))};`;
    case "games:on-demand":
      return `export default {${NAMES.map((name) => `"${name}": () => import("game:${name}")`)}};`;
    case "games:shelf":
      return `export default [${SHELF.map(shelved)}];`;
    case "games:webassembly":
      return `export default ${JSON.stringify(NAMES.map(prepare))};`;
    default:
      return `export default "${toBase64(encodeCartridge(cartridgeNamed(id)))}";`;
  }
}

export function games(): Plugin {
  return {
    name: "tilecart-games",
    resolveId: (id: string): string | null => (/^(games?|pack):/.test(id) ? `\0${id}` : null),
    load: (id: string): string | null => (/^\0(games?|pack):/.test(id) ? source(id.slice(1)) : null),
  };
}
