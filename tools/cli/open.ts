/** Opening the pack that a command names. */
import type { Cartridge } from "../../vm/types.ts";
import type { OpenedPack, OpenOptions } from "../core/open.ts";
import { InputError } from "../core/problem.ts";
import { counted } from "../core/wording.ts";
import { openPaths } from "../node/load.ts";
import { printProblems } from "./output.ts";

export function open(paths: string[], options: OpenOptions = {}): OpenedPack {
  const opened = openPaths(paths, options);
  printProblems(opened.problems);
  return opened;
}

/** The numbers of the levels to work on: the one asked for, or all. */
export function chosenLevels(file: string, { levels }: Cartridge, level: number | undefined): number[] {
  if (level === undefined) return levels.map((_, index) => index + 1);
  if (level <= levels.length) return [level];
  throw new InputError({
    file,
    message: `there is no level ${level}: the pack has ${counted(levels.length, "level")}`,
  });
}
