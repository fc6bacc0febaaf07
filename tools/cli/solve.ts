/** `solve`: runs the Sokoban solver on each level. */
import { InputError, printable } from "../core/problem.ts";
import { isSokobanPack } from "../games/sokoban/level.ts";
import { solveLevel } from "../games/sokoban/solver/verified-solve.ts";
import { playable } from "../node/load.ts";
import { chosenLevels, open } from "./open.ts";
import { blaming, clearProgress, print, printJson, showProgress } from "./output.ts";

interface SolveOptions {
  level?: number;
  seconds: number;
  megabytes?: number;
  json?: boolean;
  encoding?: string;
}

export function solvePack(
  path: string,
  { level: only, seconds, megabytes, json, encoding }: SolveOptions,
): void {
  const opened = open([path], { encoding });
  const { pack } = opened;
  if (!isSokobanPack(pack))
    throw new InputError({ file: path, message: "only Sokoban levels can be solved" });
  const cartridge = playable(opened);
  const results = chosenLevels(path, cartridge, only).map((level) => {
    const onProgress = (positions: number): void =>
      showProgress(() => `Level ${level}: ${positions} positions`);
    const { outcome, moves, reason } = blaming(path, level, () =>
      solveLevel(pack.levels[level - 1], cartridge.rom, { seconds, megabytes, onProgress }),
    );
    clearProgress();
    if (!json) print(printable(`level ${level}: ${outcome} ${reason ? `(${reason})` : moves}`.trimEnd()));
    return { level, outcome, moves };
  });
  if (json) printJson({ results });
  else print(`${results.filter(({ outcome }) => outcome === "solved").length} of ${results.length} solved`);
}
