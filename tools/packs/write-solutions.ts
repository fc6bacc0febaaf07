/** Writes a whole pack's wins as one file for other programs. Nothing is written that does not win on the machine. */
import { Machine } from "../../vm/machine.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { SolutionsTarget } from "../game/game.ts";
import { compareResults, goalsOf, type Result } from "../game/ranking.ts";
import type { JoinedPack } from "../game/sources.ts";
import { gameForRules } from "../games/index.ts";
import { type NamedFile, packFile } from "../io/files.ts";
import { InputError, type Problem } from "../io/problem.ts";
import { playReplay, type Replay } from "../replay/replay.ts";
import { unlessFaulty } from "../replay/solutions.ts";
import { unlink } from "./link.ts";

export interface SolutionsOptions extends SolutionsTarget {
  /** The id of the goal that chooses among a level's wins. By default it is the game's first. */
  goal?: string;
  /** The cartridge's levels as they were read, where a format numbers them by their files. */
  joined?: JoinedPack;
}

export interface WrittenSolutions {
  file: NamedFile;
  /** How many levels got a solution. */
  solved: number;
  /** One for each level that was given a replay and got no solution. */
  warnings: Problem[];
}

/**
 * The file is for the rules of the cartridge's ROM. A level, counted from 1, may have several wins.
 * Throws InputError if the game has no such format, or no win can be written.
 */
export function writeSolutions(
  cartridge: Cartridge,
  wins: Iterable<{ level: number; replay: Replay }>,
  formatId: string,
  { goal: goalId, joined = { pack: unlink(cartridge) }, ...target }: SolutionsOptions = {},
): WrittenSolutions {
  const game = gameForRules(cartridge.rom.rules);
  const format = game.solutionFormats?.find(({ id }) => id === formatId);
  if (!format)
    throw new InputError({ message: `${cartridge.rom.name} solutions cannot be written as .${formatId}` });
  const machine = new Machine(cartridge);
  const recorded = new Map<number, (Result & { solution: unknown })[]>();
  for (const { level, replay } of wins) {
    const held = recorded.get(level) ?? [];
    recorded.set(level, held);
    unlessFaulty(() => {
      playReplay(machine, level, replay);
      if (machine.panel().outcome !== "won") return;
      const solution = format.record(machine, level, replay);
      const { score, counters } = machine.panel();
      if (solution !== undefined) held.push({ score, counters, solution });
    });
  }

  const goals = goalsOf(game).toSorted((one, other) => +(other.id === goalId) - +(one.id === goalId));
  const bests = new Map<number, unknown[]>();
  const warnings: Problem[] = [];
  for (const [level, held] of recorded) {
    if (held.length === 0) {
      const message = `left out: as ${format.name} its moves do not win`;
      warnings.push({ severity: "warning", level, message });
      continue;
    }
    const chosen = goals.map((goal) =>
      held.reduce((best, win) => (compareResults(goal, win, best) < 0 ? win : best)),
    );
    bests.set(level, [...new Set(chosen.map(({ solution }) => solution))]);
  }
  if (bests.size === 0) throw new InputError({ message: "there is no winning solution to write" });
  const file = packFile(cartridge, format.id, format.write(joined, bests, target));
  return { file, solved: bests.size, warnings };
}
