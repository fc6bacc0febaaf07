/** `optimize`: shortens the best solution that each Sokoban level has. */
import { Machine } from "../../vm/machine.ts";
import { tryOrReport } from "../game/reading.ts";
import { levelFinder } from "../games/sokoban/formats/add-solutions.ts";
import { readSokobanSolutions } from "../games/sokoban/formats/open.ts";
import { lurdSolution, sokobanMoves, toLurd } from "../games/sokoban/moves.ts";
import type { OptimiseResult } from "../games/sokoban/optimiser/optimise.ts";
import { compareBy, type Goal, pushCount } from "../games/sokoban/ranking.ts";
import { hasError, InputError, type Problem } from "../io/problem.ts";
import { counted } from "../io/wording.ts";
import { readFile } from "../node/files.ts";
import { playable } from "../node/load.ts";
import { openPack } from "../packs/open.ts";
import { type Solution, verify } from "../replay/solutions.ts";
import { type ChosenLevel, chosenLevels, open } from "./open.ts";
import { blaming, EXIT_FAILED, printJson, printProblems } from "./output.ts";
import { searchLevels, type SearchOptions } from "./search-levels.ts";
import { isSokoban, type OpenedSokoban } from "./solutions-file.ts";
import type { SearchTask } from "./solver-thread.ts";

/** From a LURD file, or from a pack that has the same boards, such as one that `solve` wrote. */
function readSolutions(
  path: string,
  opened: OpenedSokoban,
  problems: Problem[],
  encoding?: string,
): (level: number) => Solution[] {
  const file = readFile(path);
  const other = tryOrReport([], () => openPack([file], { encoding }));
  if (!other) return readSokobanSolutions(file, opened, problems, encoding).solutionsFor;
  if (!isSokoban(other))
    throw new InputError({ file: path, message: "these solutions are for another game than the pack's" });
  problems.push(...other.problems);
  const find = levelFinder(other.pack.levels);
  return (level) =>
    find(opened.pack.levels[level - 1], level - 1)?.records.flatMap(({ title, moves }) =>
      lurdSolution(title, moves, opened.pack.levels[level - 1]),
    ) ?? [];
}

function size(solutions: string[]): string {
  const moves = solutions.join("");
  return `${moves.length}/${pushCount(moves)}`;
}

export async function optimizePack(
  path: string,
  solutionsPath: string | undefined,
  options: SearchOptions & { goal: Goal },
): Promise<void> {
  const { goal, encoding } = options;
  const opened = await open([path], { encoding });
  if (!isSokoban(opened))
    throw new InputError({ file: path, message: "only Sokoban solutions can be shortened" });
  const cartridge = playable(opened);
  const chosen = chosenLevels(path, opened, options.level);
  const file = solutionsPath ?? path;
  const problems: Problem[] = [];
  const solutionsFor =
    solutionsPath === undefined
      ? (level: number): Solution[] =>
          sokobanMoves.solutions(cartridge.levels[level - 1], cartridge.rom.rules)
      : readSolutions(solutionsPath, opened, problems, encoding);
  const machine = new Machine(cartridge);

  function winsOf({ level, number }: ChosenLevel): string[] {
    return solutionsFor(level).flatMap((solution) => {
      const verdict = verify(sokobanMoves, machine, level, solution);
      if (verdict.outcome === "won") return toLurd(machine, level, solution.replay);
      const message = `a solution does not win: it is ${verdict.outcome} after ${counted(verdict.time, "move")}`;
      if (!sokobanMoves.isSavedGame?.(solution, verdict))
        problems.push({ severity: "error", file, level: number, message });
      return [];
    });
  }
  const tasks = new Map<number, Required<SearchTask>>();
  for (const one of chosen) {
    const [moves] = blaming(path, one.number, () => winsOf(one)).sort(compareBy(goal));
    if (moves) tasks.set(one.number, { level: opened.pack.levels[one.level - 1], shorten: { moves, goal } });
  }
  if (tasks.size > 0 && tasks.size < chosen.length) {
    const message = `left out ${counted(chosen.length - tasks.size, "level")} with no winning solution`;
    problems.push({ severity: "warning", file, message });
  }
  printProblems(problems);
  if (hasError(problems)) process.exitCode = EXIT_FAILED;
  if (tasks.size === 0) {
    if (options.json) printJson({ results: [] });
    throw new InputError({
      file,
      level: options.level,
      message: "there is no solution to shorten; solve can find one",
    });
  }

  const given = (level: number): string => tasks.get(level)!.shorten.moves;
  await searchLevels<OptimiseResult>(
    {
      path,
      opened,
      rom: cartridge.rom,
      tasks,
      line: (level, { moves, proven }) =>
        `level ${level}: ${size([given(level)])} to ${size([moves])}${proven ? ", proven" : ""} ${moves}`,
      jsonFields: ({ moves, proven }) => ({ moves, proven }),
      summary(results) {
        const shortened = results.filter(([level, { moves }]) => compareBy(goal)(moves, given(level)) < 0);
        const proven = results.filter(([, result]) => result.proven);
        const before = size(results.map(([level]) => given(level)));
        const after = size(results.map(([, { moves }]) => moves));
        return `${shortened.length} of ${results.length} shortened, ${proven.length} proven; moves/pushes ${before} to ${after}`;
      },
    },
    options,
  );
}
