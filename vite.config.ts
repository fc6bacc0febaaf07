/** Builds the browser player into dist/web. `--mode quick` leaves out the legacy bundle, which is slow to make. */
import legacy from "@vitejs/plugin-legacy";
import { defineConfig } from "vite";
import { OLDEST, targets } from "./tools/build/browsers.ts";
import { notices } from "./tools/build/notices.ts";
import { games } from "./tools/build/rom-modules.ts";
import { webFont } from "./tools/build/web-font.ts";
import { companions, howlerCore, inlineBrowserTest, separateInflater, WORKERS } from "./tools/build/web.ts";

export default defineConfig(({ mode }) => ({
  root: "web",
  base: "./",
  define: { SINGLE_FILE: "false" },
  plugins: [
    games(),
    webFont(),
    companions(),
    separateInflater(),
    howlerCore(),
    notices(),
    mode !== "quick" && [legacy({ targets: OLDEST }), inlineBrowserTest()],
  ],
  worker: WORKERS,
  build: {
    cssTarget: targets(OLDEST),
    // The list of each lazy chunk's own imports would cost every first load a kilobyte.
    modulePreload: false,
    outDir: "../dist/web",
    emptyOutDir: true,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
}));
