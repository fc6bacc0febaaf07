/** Runs the command line in a scratch folder. */
import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runCommandLine } from "../../tools/cli/commands.ts";
import { STDOUT, terminal } from "../../tools/cli/output.ts";

export const ROOT = join(import.meta.dirname, "../..");
export const CLI = join(ROOT, "dist/node/cli.cjs");

/** Windows lets only an administrator make symbolic links, and ends a process without telling it. */
export const HAS_SYMLINKS = process.platform !== "win32";
export const HAS_SIGNALS = process.platform !== "win32";

export type Files = Record<string, string | Uint8Array>;

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

const wordsOf = (line: string): string[] => line.split(" ").filter(Boolean);

/** In this process, which is many times quicker. Only one call may be under way at a time. */
async function callIn(folder: string, line: string): Promise<Outcome> {
  const printed = { stdout: "", stderr: "" };
  const write = vi.spyOn(terminal, "write").mockImplementation((descriptor, text) => {
    printed[descriptor === STDOUT ? "stdout" : "stderr"] += text;
  });
  process.chdir(folder);
  try {
    await runCommandLine(wordsOf(line));
    return { status: Number(process.exitCode ?? 0), ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(ROOT);
    write.mockRestore();
  }
}

/** A folder that holds `files`, and goes when the test ends. The words of a `line` are a command's arguments. */
export function scratch(files: Files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string): string => join(folder, name);
  const read = (name: string): Buffer => readFileSync(path(name));
  function write(name: string, content: string | Uint8Array): void {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  const call = (line: string): Promise<Outcome> => callIn(folder, line);
  const json = async (line: string) => JSON.parse((await call(`${line} --json`)).stdout);
  const node = (args: string[], options: SpawnSyncOptions = {}): SpawnSyncReturns<string> =>
    spawnSync(process.execPath, args, { cwd: folder, timeout: 50_000, ...options, encoding: "utf8" });
  /** The built command line, in a process of its own. */
  const tilecart = (line: string, input = ""): SpawnSyncReturns<string> =>
    node([CLI, ...wordsOf(line)], { input });
  return { folder, path, write, read, call, json, node, tilecart };
}
