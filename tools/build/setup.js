// Installs the build tools if they are missing, and builds dist/ if a source file is newer.
// It is JavaScript because it runs before anything that could compile TypeScript is installed.
import { execFileSync, execSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";

const root = join(import.meta.dirname, "../..");
const STAMP = "dist/.built";
const CLI = "dist/node/cli.cjs";
// Vite has left the player there with an empty shelf.
const OUR_SITE = ["site", "roms/shelf.json", "-o", "dist/web", "--strict", "--force"];
const SOURCES = ["vm", "roms", "tools", "web"];
const STEPS = [
  "vite build --logLevel warn",
  "vite build --config tools/build/node.config.ts",
  "vite build --config tools/build/node.config.ts --mode cli",
  "vite build --config tools/build/player.config.ts",
  "tsc --project tools/build/tsconfig.types.json",
];

/** Its output goes to standard error, which leaves `npm pack --json` readable. */
function run(command) {
  const PATH = join(root, "node_modules/.bin") + delimiter + process.env.PATH;
  execSync(command, { stdio: ["ignore", 2, 2], env: { ...process.env, PATH } });
}

function installLauncher() {
  copyFileSync("tools/build/launcher.cjs", CLI);
  chmodSync(CLI, 0o755);
  const typicalRun = [
    CLI,
    "verify",
    "roms/chips/levels",
    "roms/chips/levels/solutions-ms.tws",
    "--level",
    "1",
  ];
  execFileSync(process.execPath, typicalRun, { env: { ...process.env, TILECART_BUILD_CACHE: "1" } });
}

function isBuilt() {
  if (!existsSync(STAMP)) return false;
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  const builtAt = statSync(STAMP).mtimeMs;
  return [...files, "package-lock.json", "vite.config.ts"].every((file) => statSync(file).mtimeMs <= builtAt);
}

process.chdir(root);
try {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  // During a global install from git, npm hands down flags that would send these packages elsewhere.
  if (Object.keys(devDependencies).some((name) => !existsSync(`node_modules/${name}`)))
    run("npm ci --include=dev --ignore-scripts --global=false --location=project --prefix .");
  if (process.argv.includes("--force") || !isBuilt()) {
    console.error("Building Tilecart...");
    rmSync("dist", { recursive: true, force: true });
    for (const step of STEPS) run(step);
    installLauncher();
    execFileSync(process.execPath, [CLI, ...OUR_SITE], { stdio: ["ignore", "ignore", 2] });
    writeFileSync(STAMP, "");
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
