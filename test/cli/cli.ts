/** Runs the built command line in a scratch folder. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/node/cli.cjs");

/** Windows lets only an administrator make symbolic links, and ends a process without telling it. */
export const HAS_SYMLINKS = process.platform !== "win32";
export const HAS_SIGNALS = process.platform !== "win32";

/** A folder that holds `files`, and goes when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  const node = (args, options = {}) =>
    spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8", timeout: 50_000, ...options });
  /** The words of `line` are the arguments. */
  const tilecart = (line, input = "") => node([CLI, ...line.split(" ").filter(Boolean)], { input });
  const json = (line) => JSON.parse(tilecart(`${line} --json`).stdout);
  return { folder, path, write, read: (name) => readFileSync(path(name)), node, tilecart, json };
}
