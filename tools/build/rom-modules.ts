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
const ON_DEMAND = GAMES.flatMap(({ rulesets, isFetchedOnDemand }) =>
  isFetchedOnDemand ? rulesets.map(({ id }) => id) : [],
);
const compiled: Record<string, Cartridge> = {};

function compile(name: string): Cartridge {
  return (compiled[name] ??= compileGame(packageFile(`roms/${name}`)));
}

function prepare(name: string): object {
  const { program } = compile(name).rom;
  return { program: toBase64(programBytes(program)), wasm: toBase64(translateToWasm(program)) };
}

function unpacked(name: string): object {
  const sections = [...writeSections(compile(name))];
  return Object.fromEntries(sections.map(([tag, content]) => [tag, toBase64(content)]));
}

/** The page needs one level, for a picture in the editor. The shelf has the rest as a pack. */
function withFirstLevel(name: string): Cartridge {
  const cartridge = compile(name);
  return { ...cartridge, levels: [{ ...cartridge.levels[0], solutions: [] }] };
}

/** Writes a file beside the bundle. */
type Emit = (fileName: string, source: string) => void;

/** A module with an entry for each ruleset. With `emit`, those on demand come last, and are read when they are asked for. */
function table(kind: string, entryFor: (name: string) => object, emit?: Emit): string {
  const apart = emit ? ON_DEMAND : [];
  const inside = NAMES.filter((name) => !apart.includes(name)).map(
    (name) => `"${name}": ${JSON.stringify(entryFor(name))}`,
  );
  const getters = apart.map((name) => {
    const file = `${name}-${kind}.json`;
    emit!(file, JSON.stringify(entryFor(name)));
    return `get "${name}"() { return JSON.parse(readFileSync(new URL("${file}", import.meta.url), "utf8")); }`;
  });
  return `${emit ? 'import { readFileSync } from "node:fs";' : ""}export default {${[...inside, ...getters]}};`;
}

function source(id: string, emit?: Emit): string {
  switch (id) {
    case "games:all":
      return table("sections", unpacked, emit);
    case "games:on-demand":
      return `export default {${NAMES.map((name) => `"${name}": () => import("game:${name}")`)}};`;
    case "games:webassembly":
      return table("webassembly", prepare, emit);
    default:
      return `export default "${toBase64(encodeCartridge(withFirstLevel(id.slice("game:".length))))}";`;
  }
}

/** `isCommandLine` keeps the games that are fetched on demand out of the script, whose length every command pays for. */
export function games({ isCommandLine = false } = {}): Plugin {
  return {
    name: "tilecart-games",
    resolveId: (id: string): string | null => (/^games?:/.test(id) ? `\0${id}` : null),
    load(id: string): string | null {
      const emit: Emit = (fileName, text) => this.emitFile({ type: "asset", fileName, source: text });
      return /^\0games?:/.test(id) ? source(id.slice(1), isCommandLine ? emit : undefined) : null;
    },
  };
}
