/** For test/install.sh, which makes the project that these checks use. */
import { defineConfig } from "vitest/config";
import { games } from "../../tools/build/rom-modules.ts";

export default defineConfig({
  plugins: [games()],
  test: { include: ["test/install/*.check.ts"], testTimeout: 120_000 },
});
