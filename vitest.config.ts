import { defineConfig } from "vitest/config";
import { games } from "./tools/build/games.ts";

export default defineConfig({
  plugins: [games()],
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 120_000 },
});
