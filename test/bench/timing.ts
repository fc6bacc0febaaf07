import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { readTws } from "../../tools/games/chips/formats/tws.ts";
import { CORPUS, corpusFile } from "../corpus.ts";

export const CLI = resolve("dist/node/cli.cjs");

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tilecart-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export type Clock = "wall" | "processor";

/** The time of a whole process, in milliseconds. Its output must show that it did the work. */
export function timeProcess(command, args, expected, env = {}, clock: Clock = "wall") {
  // Node cannot tell a child's processor time, but bash can.
  const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "bash", command, ...args];
  const options = { encoding: "utf8", maxBuffer: Infinity, env: { ...process.env, ...env } } as const;
  const start = performance.now();
  const { stdout, stderr } =
    clock === "wall" ? spawnSync(command, args, options) : spawnSync("bash", timed, options);
  const elapsed = performance.now() - start;
  if (!expected.test(stdout))
    throw new Error(`${command} ${args.join(" ")} did not print ${expected}:\n${stderr}`);
  if (clock === "wall") return elapsed;
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return 1000 * (user + system);
}

/** Gives the means to time `tworld -b` on a set of the corpus, such as "CCLP1-ms". */
export function tworldTimer(set: string): (clock?: Clock) => number {
  const [pack, rules] = set.split("-");
  const folder = scratchFolder();
  const dac = readTws(corpusFile(`chips/${set}.tws`), []).setName || "set.dac";
  copyFileSync(join(CORPUS, `chips/${pack}.dat`), join(folder, "pack.dat"));
  copyFileSync(join(CORPUS, `chips/${set}.tws`), join(folder, `${dac}.tws`));
  writeFileSync(join(folder, dac), `file=pack.dat\nruleset=${rules}\n`);
  const quiet = { HOME: folder, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" };
  const words = ["-r", "-b", "-L", folder, "-D", folder, "-S", folder, dac];
  return (clock) => timeProcess("/usr/games/tworld", words, / Valid solutions: +149/, quiet, clock);
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
