/** Vite plugins for the site, and for what goes beside it: its service worker and the single-file player. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { GAMES } from "../games/index.ts";
import { games } from "./rom-modules.ts";

/** The modules that load on demand but that playing needs. The editor, converter and solver are extras. */
const CORE =
  /\/howler\.js$|\/synth\.ts$|\/web\/play\/(?!exports)|\/games\/\w+\/aids\.ts$|\/(levels\.tsx|lists\/search\.ts)$/;
const USUAL_ROMS = GAMES.flatMap(({ rulesets }) => rulesets.slice(0, 1)).map(({ id }) => `game:${id}`);
const PAGE_FILES = ["", "icon.svg"];

/** Builds one classic script. */
async function buildScript(
  root: string,
  entry: string,
  outDir: string,
  name: string,
  more: InlineConfig,
): Promise<void> {
  const lib = {
    entry,
    formats: ["iife" as const],
    name: "Tilecart",
    fileName: () => `${name}.js`,
    cssFileName: name,
  };
  const options = { lib, outDir, emptyOutDir: false, reportCompressedSize: false, target: "es2019" };
  await build({ configFile: false, logLevel: "warn", publicDir: false, root, build: options, ...more });
}

function startFiles(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(
    chunks.filter(
      ({ isEntry, moduleIds }) =>
        isEntry || moduleIds.some((id) => CORE.test(id) || USUAL_ROMS.some((rom) => id.endsWith(rom))),
    ),
  );
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
}

/** The files that the service worker keeps. A browser needs either the modern or the legacy ones. */
function describeSite(outDir: string, core: Set<string>): object {
  const assets = readdirSync(join(outDir, "assets")).map((name) => `assets/${name}`);
  const filesOf = (names: string[]): object => ({
    core: [...PAGE_FILES, ...names.filter((name) => core.has(name))],
    extras: names.filter((name) => !core.has(name)),
  });
  const isLegacy = (name: string): boolean => name.includes("-legacy-");
  const version = createHash("sha256")
    .update(assets.join())
    .update(readFileSync(join(outDir, "index.html")));
  return {
    version: version.digest("hex").slice(0, 12),
    modern: filesOf(assets.filter((name) => !isLegacy(name))),
    legacy: filesOf(assets.filter(isLegacy)),
  };
}

/**
 * plugin-legacy tests the browser in a `data:` module, which a policy of `script-src 'self'` refuses, and the
 * whole player with it. The same test works in line.
 */
export function inlineBrowserTest(): Plugin {
  const inline = (code: string): string =>
    code.replace(
      /import\s*(['"`])data:text\/javascript,(.*?not supported\\?"\))\1/,
      "if(!import.meta.resolve)throw Error('old browser')",
    );
  return {
    name: "tilecart-inline-browser-test",
    generateBundle: {
      order: "post",
      handler(_, bundle): void {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk") file.code = inline(file.code);
          else if (file.fileName === "index.html") file.source = inline(String(file.source));
        }
      },
    },
  };
}

export function companions(): Plugin {
  const core = new Set<string>();
  let [root, outDir] = ["", ""];
  return {
    name: "tilecart-companions",
    apply: "build",
    configResolved(config): void {
      root = config.root;
      outDir = resolve(root, config.build.outDir);
    },
    writeBundle(_, bundle): void {
      for (const name of startFiles(bundle)) core.add(name);
    },
    async closeBundle(): Promise<void> {
      if (core.size === 0) return;
      const define = { SITE: JSON.stringify(describeSite(outDir, core)) };
      await buildScript(root, "service-worker.ts", outDir, "sw", { define });
      const single = { define: { SINGLE_FILE: "true" }, plugins: [games()] };
      await buildScript(root, "main.ts", join(outDir, "single-file"), "player", single);
    },
  };
}

/**
 * A module is bundled whole, with all that any chunk uses of it. A copy of fflate for the cartridge reader alone
 * keeps the compressor and the zip code out of the first load.
 */
export function separateInflater(): Plugin {
  return {
    name: "tilecart-separate-inflater",
    apply: "build",
    enforce: "pre",
    async resolveId(id, importer): Promise<string | null> {
      if (id !== "fflate" || !importer?.endsWith("/vm/cartridge/inflate.ts")) return null;
      return `${(await this.resolve(id, importer))?.id}?inflater`;
    },
  };
}
