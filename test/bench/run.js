// Builds a benchmark and runs it: npm run bench [-- NAME [ARGUMENTS]]. docs/speed.md has the figures.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, loadConfigFromFile } from "vite";

const [name = "verify", ...rest] = process.argv.slice(2);
const sourceOf = (benchmark) => join(import.meta.dirname, `${benchmark}.ts`);
const outDir = "node_modules/.bench";
if (!existsSync(sourceOf(name))) {
  console.error(
    `There is no benchmark "${name}". Choose verify, cc2, seeds, convert, batch, site, duplicates, solver, optimiser, browser, adding, inspector or map.`,
  );
  process.exit(2);
}

const { config } = await loadConfigFromFile(
  { command: "build", mode: "library" },
  "tools/build/node.config.ts",
);
const rolldownOptions = {
  checks: config.build.rolldownOptions.checks,
  output: { entryFileNames: "bench.mjs" },
};

// The certificates would add their loading time to every start of Node.
const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
env.TILECART_CORPUS ??= join(import.meta.dirname, "../../../shared/corpus");
for (const each of name === "solver" && rest.length === 0 ? [name, "optimiser"] : [name]) {
  await build({ ...config, configFile: false, build: { ssr: sourceOf(each), outDir, rolldownOptions } });
  const { status } = spawnSync(process.execPath, [join(outDir, "bench.mjs"), ...rest], {
    stdio: "inherit",
    env,
  });
  if (status !== 0) process.exit(status ?? 1);
}
