/** Builds dist/node: the library as ES modules, or with `--mode cli` the command line. */
import { defineConfig, type UserConfig } from "vite";
import { packageFile } from "../node/files.ts";
import { games } from "./rom-modules.ts";

const checks = { bundlerTimings: false };

const library: UserConfig = {
  build: {
    ssr: true,
    outDir: "dist/node",
    emptyOutDir: false,
    target: "node20",
    rolldownOptions: {
      checks,
      input: { index: "tools/index.ts", testing: "tools/node/testing.ts" },
      output: { chunkFileNames: "library/[name].js" },
    },
  },
};

/** One CommonJS file with its dependencies inside, for launcher.cjs. The native parser and fflate stay out. */
const commandLine: UserConfig = {
  resolve: { alias: { "./inflate-section.ts": packageFile("tools/node/inflate-section.ts") } },
  ssr: { noExternal: true, external: ["oxc-parser", "fflate"] },
  build: {
    ...library.build,
    rolldownOptions: {
      checks,
      input: { commands: "tools/cli/main.ts" },
      output: {
        format: "cjs",
        entryFileNames: "[name].cjs",
        codeSplitting: false,
        dynamicImportInCjs: false,
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  ...(mode === "cli" ? commandLine : library),
  plugins: [games()],
  logLevel: "warn",
  // Left to the bundler, enums become plain numbers across modules.
  oxc: false,
}));
