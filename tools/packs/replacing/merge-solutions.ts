/** Adds wins to a file that holds only solutions, such as a TWS. A record gives way only to a better one. */
import type { Machine } from "../../../vm/machine.ts";
import type { SolutionFile, SolutionFormat } from "../../game/game.ts";
import { compareResults, goalsOf, isAsGoodByAll, type Result } from "../../game/ranking.ts";
import { tryOrReport, startReading } from "../../game/reading.ts";
import { type JoinedPack, levelNumbers } from "../../game/sources.ts";
import { gameOf } from "../../games/index.ts";
import type { NamedFile } from "../../io/files.ts";
import { hasError, type Problem } from "../../io/problem.ts";
import { unlessFaulty, verify } from "../../replay/solutions.ts";
import { recognise } from "../recognise.ts";
import { type RecordedWin, solutionsOf } from "../write-solutions.ts";

export interface Merge {
  joined: JoinedPack;
  /** It has the pack's levels, and the rules that the file is for. */
  machine: Machine;
  format: SolutionFormat;
  name: string;
  /** By level from 1, with the best first. A level with none is one that may yet get some. */
  bests: Map<number, RecordedWin[]>;
  /** The id of the goal that a record must be bettered by. Without one, it must be no worse by any. */
  goal?: string;
}

export interface MergedSolutions {
  bytes: Uint8Array;
  /** What the earlier file holds and `bytes` lacks, in words. */
  lost: string[];
  /** How many levels have a winning solution in it. */
  solved: number;
}

/** Words for the loss, if the file cannot be added to. */
function readEarlier(
  { joined, machine }: Merge,
  earlier: NamedFile,
  encoding?: string,
): SolutionFile | string {
  if (tryOrReport([], () => recognise(earlier, startReading(earlier.name, [], encoding)))?.kind === "levels")
    return "the levels that it holds";
  const problems: Problem[] = [];
  const held = tryOrReport(problems, () =>
    gameOf(joined.pack).readSolutions?.(earlier, joined, problems, encoding),
  );
  if (!held || hasError(problems)) return "what cannot be read in it";
  if (held.rules && held.rules !== machine.cartridge.rom.rules)
    return `its solutions for the ${held.rules} rules`;
  return held.isForOtherPack ? "its solutions for another pack" : held;
}

function betters({ joined, goal: id }: Merge, win: Result, old: Result): boolean {
  const goals = goalsOf(gameOf(joined.pack));
  const goal = goals.find((one) => one.id === id);
  return goal
    ? compareResults(goal, win, old) < 0
    : isAsGoodByAll(goals, win, old) && !isAsGoodByAll(goals, old, win);
}

export function mergeSolutions(merge: Merge, earlier?: NamedFile, encoding?: string): MergedSolutions {
  const { joined, machine, format, name, bests } = merge;
  const found = [...bests].filter(([, wins]) => wins.length > 0);
  const held = earlier && readEarlier(merge, earlier, encoding);
  if (typeof held !== "object")
    return {
      bytes: format.write(joined, solutionsOf(found), { name }),
      lost: held ? [held] : [],
      solved: found.length,
    };

  const { moves } = gameOf(joined.pack);
  const results = new Map<number, Result>();
  const passedOver = new Set(held.passedOver);
  const losers: number[] = [];
  const numbers = levelNumbers(joined);
  numbers.forEach((_, index) => {
    const level = index + 1;
    const [solution] = held.solutionsFor(level);
    if (solution && unlessFaulty(() => verify(moves, machine, level, solution))?.outcome === "won")
      results.set(level, machine.panel());
    else if (bests.has(level) && (solution || passedOver.has(level))) losers.push(level);
  });
  const better = found.filter(
    ([level, [win]]) => !results.has(level) || betters(merge, win, results.get(level)!),
  );
  const { bytes } = earlier!;
  return {
    bytes:
      better.length > 0
        ? format.write(joined, solutionsOf(better), { name, earlier: bytes, losers, encoding })
        : bytes,
    lost: format.keepsLosers
      ? []
      : losers.map((level) => `its moves for level ${numbers[level - 1]}, which do not win,`),
    solved: new Set([...results.keys(), ...better.map(([level]) => level)]).size,
  };
}
