/** Builds dist/node: the library as ES modules, or with `--mode cli` the command line. */
import { defineConfig, type UserConfig } from "vite";
import { games } from "./games.ts";

const library: UserConfig = {
  build: {
    ssr: true,
    outDir: "dist/node",
    emptyOutDir: false,
    target: "node20",
    rolldownOptions: {
      input: { index: "tools/index.ts", testing: "tools/node/testing.ts" },
      output: { chunkFileNames: "library/[name].js" },
    },
  },
};

/** CommonJS with its dependencies inside, because that starts soonest. The parser is native, and stays out. */
const commandLine: UserConfig = {
  ssr: { noExternal: true, external: ["oxc-parser"] },
  resolve: { alias: { fflate: "fflate/browser" } },
  build: {
    ...library.build,
    rolldownOptions: {
      input: { cli: "tools/cli/main.ts" },
      output: {
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: "cli/[name].cjs",
        banner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  ...(mode === "cli" ? commandLine : library),
  plugins: [games()],
  logLevel: "warn",
}));
