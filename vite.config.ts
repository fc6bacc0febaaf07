/** Builds the browser player into dist/web, with an empty shelf. `--mode quick` leaves out the legacy bundle, which is slow to make. */
import legacy from "@vitejs/plugin-legacy";
import { defineConfig } from "vite";
import { OLDEST, targets } from "./tools/build/browsers.ts";
import { devShelf } from "./tools/build/dev-shelf.ts";
import { notices } from "./tools/build/notices.ts";
import { games } from "./tools/build/rom-modules.ts";
import { companions, howlerCore, inlineBrowserTest, WORKERS } from "./tools/build/web.ts";
import { webFont } from "./tools/build/web-font.ts";

export default defineConfig(({ mode }) => ({
  root: "web",
  base: "./",
  plugins: [
    games(),
    devShelf(),
    webFont(),
    companions(),
    howlerCore(),
    notices(),
    mode !== "quick" && [legacy({ targets: OLDEST }), inlineBrowserTest()],
  ],
  worker: WORKERS,
  build: {
    cssTarget: targets(OLDEST),
    outDir: "../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    // The editor has the encoding detector inside.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
}));
