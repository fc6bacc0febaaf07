import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { skipReporter } from "./test/skip-reporter.ts";
import { games } from "./tools/build/rom-modules.ts";

const BROWSER = ["test/browser/*.test.ts"];
/** These need the build, or take seconds. */
const SLOW = [
  "test/cli/*.test.ts",
  "test/supported-browsers.test.ts",
  "test/art/game-art.test.ts",
  "test/music/games.test.ts",
  "test/*/conformance.test.ts",
  "test/compiler/agreement.test.ts",
  "test/sokoban/solver/*.test.ts",
];

function tier(name: string, include: string[], exclude: string[] = []): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, exclude } };
}

export default defineConfig({
  plugins: [games()],
  test: {
    // These only end a test that hangs. No test may depend on the computer's speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than the cores, since a browser test often waits for its page.
    maxWorkers: availableParallelism() + 1,
    // Isolation would load the ROMs again for each file.
    isolate: false,
    reporters: ["default", skipReporter],
    projects: [
      tier("browser", BROWSER),
      tier("slow", SLOW),
      tier("quick", ["test/**/*.test.ts"], [...BROWSER, ...SLOW]),
    ],
  },
});
