/** Counts the solutions and saved games that one pack has and its successor lacks. */
import { dequal } from "dequal";
import type { Cartridge, StoredMoves } from "../../../vm/types.ts";
import { builtInRoms } from "../../game/built-in-roms.ts";
import type { Pack } from "../../game/pack.ts";
import { goalsOf, isAsGoodByAll } from "../../game/ranking.ts";
import { tryOrReport } from "../../game/reading.ts";
import { gameForRules } from "../../games/index.ts";
import { toBase64 } from "../../io/base64.ts";
import type { NamedFile } from "../../io/files.ts";
import { replaySolutions } from "../replay-solutions.ts";
import type { Counterpart } from "./counterparts.ts";

export interface Succession {
  before: Cartridge;
  after: Cartridge;
  counterparts: (Counterpart | undefined)[];
  /** Whether the records of this earlier level may go, because it has been edited or removed on purpose. */
  isOutdated(place: number): boolean;
  /** Every record must stay, also one that a new one betters. */
  isOnlyCopy: boolean;
}

/** A winner is not lost if a new one is as good, and nor is a solution that fails if a new one wins. */
export function countLostSolutions(succession: Succession): number {
  const { before, after, counterparts, isOutdated, isOnlyCopy } = succession;
  const game = gameForRules(after.rom.rules);
  const keyOf = ({ data }: StoredMoves): string => toBase64(data);
  let lost = 0;
  const doubtful = before.levels.flatMap(({ solutions }, place) => {
    if (solutions.length === 0) return [];
    const counterpart = counterparts[place];
    const level = counterpart && after.levels[counterpart.index];
    const kept = new Set(level?.solutions.map(keyOf));
    const missing = solutions.filter((stored) => !kept.has(keyOf(stored)));
    if (level && kept.size > 0 && !isOnlyCopy) return missing.length > 0 ? { level, missing, place } : [];
    if (isOnlyCopy || !isOutdated(place)) lost += missing.length;
    return [];
  });
  if (doubtful.length === 0) return lost;

  const levels = doubtful.map(({ level, missing }) => ({
    ...level,
    solutions: [...missing, ...level.solutions],
  }));
  const replayed = replaySolutions({ ...after, levels }, builtInRoms(game));
  const winOf = new Map(replayed.wins.map((win) => [win.stored, win]));
  doubtful.forEach(({ level, missing, place }, index) => {
    const rivals = level.solutions.flatMap((stored) => winOf.get(stored) ?? []);
    const isCovered = (stored: StoredMoves): boolean => {
      const old = winOf.get(stored);
      if (old) return rivals.some((win) => win.rules === old.rules && isAsGoodByAll(goalsOf(game), win, old));
      if (counterparts[place]!.isEdited) return isOutdated(place);
      const isSavedGame = replayed.cartridge.levels[index].solutions.includes(stored);
      const isFor = (rules: string): boolean =>
        game.moves.solutions({ ...level, solutions: [stored] }, rules).length > 0;
      return !isSavedGame && rivals.some(({ rules }) => isFor(rules));
    };
    lost += missing.filter((stored) => !isCovered(stored)).length;
  });
  return lost;
}

/** The cartridge without the solutions that some of the files hold too. `pack` has the same levels. */
export function withoutSolutionsIn(
  files: NamedFile[],
  cartridge: Cartridge,
  pack: Pack,
  encoding?: string,
): Cartridge {
  if (!cartridge.levels.some(({ solutions }) => solutions.length > 0)) return cartridge;
  const { moves, readSolutions } = gameForRules(cartridge.rom.rules);
  const read = files.flatMap(
    (file) => tryOrReport([], () => readSolutions?.(file, { pack }, [], encoding)) ?? [],
  );
  const levels = cartridge.levels.map((level, index) => {
    const isHeld = (stored: StoredMoves): boolean =>
      read.some(({ rules = cartridge.rom.rules, solutionsFor }) => {
        const [own] = moves.solutions({ ...level, solutions: [stored] }, rules);
        return own && solutionsFor(index + 1).some(({ replay }) => dequal(replay, own.replay));
      });
    return { ...level, solutions: level.solutions.filter((stored) => !isHeld(stored)) };
  });
  return { ...cartridge, levels };
}
