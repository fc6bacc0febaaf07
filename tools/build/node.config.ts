/** Builds dist/node: the library as ES modules, or with `--mode cli` the command line. */
import { resolve } from "node:path";
import { defineConfig, type Rolldown, type UserConfig } from "vite";
import { packageFile } from "../node/files.ts";
import { notices } from "./notices.ts";
import { games } from "./rom-modules.ts";

const checks = { bundlerTimings: false };

const library: UserConfig = {
  // The library runs in browsers too.
  resolve: { alias: { "#detector-binary": packageFile("tools/io/detector-binary.ts") } },
  // Node cannot import gifenc's exports by name, or any WebAssembly.
  ssr: { noExternal: ["gifenc", "chardetng-wasm"] },
  build: {
    ssr: true,
    outDir: "dist/node",
    emptyOutDir: false,
    target: "node20",
    rolldownOptions: {
      checks,
      input: { index: "tools/index.ts", node: "tools/node/index.ts", testing: "tools/node/testing.ts" },
      output: {
        chunkFileNames: "library/[name].js",
        // With `sideEffects` in package.json, a page that imports only the machine gets no ROMs and no readers.
        codeSplitting: {
          groups: [{ name: "machine", test: (id) => resolve(id).startsWith(packageFile("vm")) }],
        },
      },
    },
  },
};

/** The launcher can then read the file without decoding it. */
const asciiOnly = {
  name: "tilecart-ascii-only",
  generateBundle(_: unknown, bundle: Rolldown.OutputBundle): void {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(bundle))
      if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
  },
};

/** One CommonJS file with its dependencies inside, for launcher.cjs. Those that few commands need stay out. */
const commandLine: UserConfig = {
  // Node's own are quick from the first call.
  resolve: {
    alias: {
      "./inflate-section.ts": packageFile("tools/node/inflate-section.ts"),
      "./zlib-pack.ts": packageFile("tools/node/zlib-pack.ts"),
      "js-base64": packageFile("tools/node/base64.ts"),
    },
  },
  ssr: { noExternal: true, external: ["oxc-parser", "fflate", "pngjs"] },
  build: {
    ...library.build,
    ssrEmitAssets: true,
    rolldownOptions: {
      checks,
      input: { commands: "tools/cli/main.ts" },
      output: {
        format: "cjs",
        entryFileNames: "[name].cjs",
        codeSplitting: false,
        dynamicImportInCjs: false,
        plugins: [asciiOnly],
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  ...(mode === "cli" ? commandLine : library),
  plugins: [
    games({ isCommandLine: mode === "cli" }),
    notices(mode === "cli" ? { fileName: "third-party-notices-cli.txt" } : {}),
  ],
  logLevel: "warn",
  // Left to the bundler, enums become plain numbers across modules.
  oxc: false,
}));
