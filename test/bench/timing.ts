import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const CLI = resolve("dist/node/cli.cjs");

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** The wall time of a whole process, in milliseconds. Its output must show that it did the work. */
export function timeProcess(command, args, expected, env = {}) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(command, args, { encoding: "utf8", env: { ...process.env, ...env } });
  const elapsed = performance.now() - start;
  if (!expected.test(stdout))
    throw new Error(`${command} ${args.join(" ")} did not print ${expected}:\n${stderr}`);
  return elapsed;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
