/** Of the solutions that side files have given a pack, keeps only each level's best winners. */
import { dequal } from "dequal";
import type { MachineOptions } from "../../vm/machine.ts";
import type { Cartridge, StoredMoves } from "../../vm/types.ts";
import { builtInRoms } from "../game/built-in-roms.ts";
import { bestsOf, goalsOf } from "../game/ranking.ts";
import { levelNumbers } from "../game/sources.ts";
import { gameOf } from "../games/index.ts";
import type { Problem } from "../io/problem.ts";
import { counted, firstOf } from "../io/wording.ts";
import type { OpenedPack } from "./open.ts";
import { replaySolutions } from "./replay-solutions.ts";

/** `numbers` has the level of each solution that is passed over. */
export function passedOver(numbers: number[], reason: string): Problem[] {
  if (numbers.length === 0) return [];
  const levels = [...new Set(numbers)].map(String);
  const where = `${levels.length === 1 ? "level" : "levels"} ${firstOf(levels, 10)}`;
  return [
    {
      severity: "warning",
      message: `passed over ${counted(numbers.length, "solution")} that ${reason}: ${where}`,
    },
  ];
}

/**
 * Changes the pack's levels, and gives warnings of what it has dropped. `linked` has the same levels. The records that
 * came with a level stay, unless the game holds one solution and a better one has come.
 */
export function keepBestOffered(
  opened: OpenedPack,
  linked: Cartridge,
  machineOptions?: MachineOptions,
): Problem[] {
  const { pack, ownSolutions } = opened;
  if (!ownSolutions) return [];
  const game = gameOf(pack);
  const levels = linked.levels.map((level, index) =>
    level.solutions.length > ownSolutions[index] ? level : { ...level, solutions: [] },
  );
  const { wins } = replaySolutions({ ...linked, levels }, builtInRoms(game), undefined, machineOptions);
  const winOf = new Map(wins.map((win) => [win.stored, win]));
  const numbers = levelNumbers(opened);
  const failed: number[] = [];
  const bettered: number[] = [];
  levels.forEach((level, index) => {
    if (level.solutions.length === 0) return;
    const won = level.solutions.flatMap((stored) => winOf.get(stored) ?? []);
    const bests = game.rulesets.flatMap(({ id }) =>
      bestsOf(
        goalsOf(game),
        won.filter(({ rules }) => rules === id),
      ),
    );
    const hasSuccessor = (stored: StoredMoves): boolean =>
      bests.some(({ rules }) => game.moves.solutions({ ...level, solutions: [stored] }, rules).length > 0);
    const solutions = level.solutions.filter((stored, place) => {
      const isOwn = place < ownSolutions[index];
      if (bests.some((best) => best.stored === stored)) return true;
      if (isOwn && !(game.holdsOneSolution && hasSuccessor(stored))) return true;
      (winOf.has(stored) ? bettered : failed).push(numbers[index]);
      return false;
    });
    // A file that has room for one solution gets the first, which must be the best by the first goal.
    const rank = (stored: StoredMoves): number => bests.findIndex((best) => best.stored === stored);
    if (game.holdsOneSolution && game.rulesets.length === 1)
      solutions.sort((one, other) => rank(one) - rank(other));
    if (!dequal(solutions, level.solutions))
      Object.assign(pack.levels[index], game.decode({ ...level, solutions }, `level ${numbers[index]}`));
  });
  return [...passedOver(failed, "did not win"), ...passedOver(bettered, "another equals or betters")];
}
