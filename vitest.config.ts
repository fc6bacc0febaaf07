import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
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

// The tiers are not Vitest projects, as each of those would load and warm up the code again, in workers of its own.
export default defineConfig(({ mode }) => ({
  plugins: [games()],
  test: {
    include: ["test/**/*.test.ts"],
    exclude: mode === "quick" ? [...BROWSER, ...SLOW] : [],
    // These only end a test that hangs. No test may depend on the computer's speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than the cores, since a browser test often waits for its page.
    maxWorkers: availableParallelism() + 1,
    // Isolation would load the ROMs again for each file.
    isolate: false,
    // Files share a worker, so none may leave a stub behind.
    unstubGlobals: true,
    // Tests soon leave the code that V8 optimises, so deep inlining does not pay. Most of their objects die young.
    execArgv: ["--max-inlined-bytecode-size-cumulative=200", "--max-semi-space-size=64"],
    reporters: ["default", skipReporter],
  },
}));
