/** `solve`: runs the Sokoban solver on each level. */
import { hasError, InputError, printable } from "../core/problem.ts";
import { isSokobanPack } from "../games/sokoban/level.ts";
import { playable } from "../node/load.ts";
import { chosenLevels, open, unreadNote } from "./open.ts";
import { clearProgress, EXIT_FAILED, isOutputClosed, print, printJson, showProgress } from "./output.ts";
import { onInterruption } from "./signals.ts";
import { type SolverNews, solveOnThread } from "./solver-thread.ts";

interface SolveOptions {
  level?: number;
  seconds: number;
  megabytes?: number;
  json?: boolean;
  encoding?: string;
}

export async function solvePack(
  path: string,
  { level: only, seconds, megabytes, json, encoding }: SolveOptions,
): Promise<void> {
  const opened = open([path], { encoding });
  const { pack } = opened;
  if (!isSokobanPack(pack))
    throw new InputError({ file: path, message: "only Sokoban levels can be solved" });
  const cartridge = playable(opened);
  const numbers = chosenLevels(path, cartridge, only);
  const results: { level: number; outcome: string; moves: string }[] = [];
  if (hasError(opened.problems)) process.exitCode = EXIT_FAILED;

  function take(news: SolverNews): "stop" | void {
    const level = numbers[results.length];
    if (typeof news === "number") return showProgress(() => `Level ${level}: ${news} positions`);
    const { outcome, moves, reason } = news;
    results.push({ level, outcome, moves });
    clearProgress();
    if (!json) print(printable(`level ${level}: ${outcome} ${reason ? `(${reason})` : moves}`.trimEnd()));
    if (isOutputClosed()) return "stop";
  }
  function summarise(): void {
    clearProgress();
    const interrupted = results.length < numbers.length;
    if (json) return printJson({ results, ...(interrupted && { interrupted }) });
    const solved = results.filter(({ outcome }) => outcome === "solved").length;
    const end = interrupted ? `; stopped at level ${numbers[results.length]}` : "";
    print(`${solved} of ${results.length} solved${unreadNote(opened.problems)}${end}`);
  }

  const job = {
    levels: numbers.map((level) => pack.levels[level - 1]),
    rom: cartridge.rom,
    seconds,
    megabytes,
  };
  try {
    await onInterruption(summarise, () => solveOnThread(job, take));
  } catch (error) {
    throw new InputError({ file: path, level: numbers[results.length], message: (error as Error).message });
  } finally {
    summarise();
  }
}
