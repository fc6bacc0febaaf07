/** Vite plugins for the site, and for what goes beside it: its service worker and the single-file player. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { GAMES } from "../games/index.ts";
import { packageFile } from "../node/files.ts";
import { offlineFile } from "../packs/listing.ts";
import { IS_MODERN, OLDEST, targets } from "./browsers.ts";
import { notices } from "./notices.ts";
import { games } from "./rom-modules.ts";
import { webFont } from "./web-font.ts";

/** The late part that a first move loads. The others are kept for offline use a little later. */
const CORE = /\/audio\/index\.ts$/;

/** Workers are built once, for both bundles. */
export const WORKERS: InlineConfig["worker"] = {
  plugins: () => [polyfills()],
  rolldownOptions: {
    transform: { target: targets(OLDEST) },
    output: { entryFileNames: "assets/workers/[name]-[hash].js" },
  },
};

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
  const options = { lib, outDir, emptyOutDir: false, reportCompressedSize: false, target: targets(OLDEST) };
  await build({ configFile: false, logLevel: "warn", publicDir: false, root, build: options, ...more });
}

function startFiles(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(
    chunks.filter(({ isEntry, moduleIds }) => isEntry || moduleIds.some((id) => CORE.test(id))),
  );
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
}

/** The rules that a chunk is for, if it is the ROM or a late part of a game that is fetched on demand. */
function onDemandRules({ facadeModuleId }: Rolldown.OutputChunk): string | undefined {
  const module = facadeModuleId ?? "";
  return GAMES.flatMap(({ id, rulesets, isFetchedOnDemand }) =>
    rulesets.filter(
      (one) => isFetchedOnDemand && (module.endsWith(`game:${one.id}`) || module.includes(`/games/${id}/`)),
    ),
  )[0]?.id;
}

/** Lists every file for the service worker. A browser needs either the modern chunks or the legacy ones. */
function describeSite(outDir: string, core: Set<string>, chunks: Map<string, string | undefined>): object {
  const read = (name: string): string => readFileSync(join(outDir, name), "latin1");
  const names = readdirSync(outDir, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(outDir, name)).isFile())
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
  const hash = createHash("sha256");
  for (const name of names) hash.update(name).update(read(name));
  const version = hash.digest("hex").slice(0, 12);
  // Only `serve <folder>` needs web/entries/live, and that is never offline.
  const files = names.filter((name) => !/^index.html$|^assets\/live-/.test(name));
  const isAsset = (name: string): boolean => name.startsWith("assets/");
  const isLegacy = (name: string): boolean => name.includes("-legacy-");
  function describeBundle(bundle: string, wanted: string[]): object {
    const list = `assets/files-${bundle}-${version}.json`;
    writeFileSync(
      join(outDir, list),
      JSON.stringify(wanted.map((name) => offlineFile(name, chunks.get(name)))),
    );
    return {
      list,
      core: wanted.filter((name) => core.has(name)),
      namedByPage: wanted.filter((name) => isAsset(name) && read("index.html").includes(name)),
    };
  }
  const modern = files.filter((name) => !isLegacy(name));
  // A worker's script is not a chunk, and serves both.
  const legacy = files.filter((name) => isLegacy(name) || !chunks.has(name));
  return {
    version,
    besidePage: files.filter((name) => !isAsset(name)),
    modern: describeBundle("modern", modern),
    legacy: describeBundle("legacy", legacy),
  };
}

/** Puts web/entries/polyfills.ts at the start of a script that plugin-legacy does not see. */
function polyfills(): Plugin {
  const file = JSON.stringify(packageFile("web/entries/polyfills.ts"));
  return {
    name: "tilecart-polyfills",
    transform(code, id): string | null {
      return this.getModuleInfo(id)?.isEntry ? `import ${file};${code}` : null;
    },
  };
}

/**
 * plugin-legacy tests the browser in a `data:` module, which a policy of `script-src 'self'` refuses, and the
 * whole player with it. Our own test goes in line in its place.
 */
export function inlineBrowserTest(): Plugin {
  const inline = (code: string): string =>
    code.replace(
      /import\s*(['"`])data:text\/javascript,(.*?not supported\\?"\))\1/,
      `if(!(${IS_MODERN}))throw Error('old browser')`,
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
  const core = new Set(["icon.svg"]);
  /** Each with the rules for which it is fetched on demand, if any. */
  const chunks = new Map<string, string | undefined>();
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
      for (const file of Object.values(bundle))
        if (file.type === "chunk") chunks.set(file.fileName, onDemandRules(file));
    },
    async closeBundle(): Promise<void> {
      if (chunks.size === 0) return;
      const define = { SITE: JSON.stringify(describeSite(outDir, core, chunks)) };
      await buildScript(root, "entries/service-worker.ts", outDir, "sw", { define });
      const single = {
        plugins: [
          games(),
          webFont(),
          polyfills(),
          howlerCore(),
          inlineWorkers(),
          notices({ inScript: true }),
        ],
        worker: WORKERS,
      };
      await buildScript(root, "entries/single-file.ts", join(outDir, "single-file"), "player", single);
    },
  };
}

/** Howler without its plugin for sound in three dimensions. */
export function howlerCore(): Plugin {
  return {
    name: "tilecart-howler-core",
    apply: "build",
    enforce: "pre",
    resolveId(id, importer): ReturnType<typeof this.resolve> | null {
      return id === "howler" ? this.resolve("howler/src/howler.core.js", importer) : null;
    },
  };
}

/** For a build with no files beside it: each worker's code goes inside the script. */
export function inlineWorkers(): Plugin {
  return {
    name: "tilecart-inline-workers",
    enforce: "pre",
    resolveId(id, importer): ReturnType<typeof this.resolve> | null {
      return id.endsWith("?worker") ? this.resolve(`${id}&inline`, importer) : null;
    },
  };
}
