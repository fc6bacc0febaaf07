/** Builds dist/player: `tilecart/player` as ES modules, with its dependencies, styles and worker inside. */
import { defineConfig, type Plugin } from "vite";
import { MODERN, targets } from "./browsers.ts";
import { embeddedCss } from "./embedded-css.ts";
import { notices } from "./notices.ts";
import { howlerCore, inlineWorkers } from "./web.ts";
import { webFont } from "./web-font.ts";

/** A user's page needs no style sheet of ours, since the script carries them all into its shadow tree. */
function stylesInScript(): Plugin {
  return {
    name: "tilecart-styles-in-script",
    generateBundle: {
      order: "post",
      handler(_, bundle): void {
        const styles = bundle["styles.css"];
        if (styles?.type !== "asset") return this.error("the player has no styles");
        for (const file of Object.values(bundle))
          if (file.type === "chunk")
            file.code = file.code.replace("PLAYER_STYLES", () => JSON.stringify(String(styles.source)));
        delete bundle["styles.css"];
      },
    },
  };
}

/** Howler would set globals, over a host's own copy, and listen to the whole document for a gesture. */
function privateHowler(): Plugin {
  return {
    name: "tilecart-private-howler",
    enforce: "pre",
    transform(code, id): string | null {
      if (!id.endsWith("/howler.core.js")) return null;
      return `var global = {}, define;${code};exports.Howler.autoUnlock = false;`;
    },
  };
}

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [
    stylesInScript(),
    webFont(),
    howlerCore(),
    privateHowler(),
    inlineWorkers(),
    notices({ inScript: true }),
  ],
  css: { postcss: { plugins: [embeddedCss] } },
  build: {
    outDir: "dist/player",
    target: targets(MODERN),
    reportCompressedSize: false,
    lib: { entry: { index: "web/entries/embed/index.ts" }, formats: ["es"], cssFileName: "styles" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } },
    },
  },
});
