import { defineConfig } from "vitest/config";
import { games } from "./tools/build/rom-modules.ts";

export default defineConfig({
  plugins: [games()],
  define: { SINGLE_FILE: "false" },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["test/**/*.test.ts"],
          exclude: ["test/browser/**"],
          // The default leaves a core idle, and loads the ROMs again for each file.
          maxWorkers: "100%",
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/*.test.ts"],
          // These spend much of their time waiting for a game, and each test has a fresh profile anyway.
          maxWorkers: 3,
          // They play in real time, which a shared machine can upset. The report marks each that ran twice.
          retry: process.env.CI ? 1 : 0,
          isolate: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
