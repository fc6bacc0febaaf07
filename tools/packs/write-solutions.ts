/** Writes a whole pack's wins as one file for other programs. Nothing is written that does not win on the machine. */
import { zipSync } from "fflate";
import { Machine } from "../../vm/machine.ts";
import type { Cartridge } from "../../vm/types.ts";
import type { SolutionFormat, SolutionsTarget } from "../game/game.ts";
import { cartridgeNumbers } from "../game/numbers.ts";
import { bestsOf, type Goal, goalsOf, type Result } from "../game/ranking.ts";
import type { JoinedPack } from "../game/sources.ts";
import { gameForRules } from "../games/index.ts";
import { type NamedFile, packFile } from "../io/files.ts";
import { InputError, type Problem } from "../io/problem.ts";
import { playReplay, type Replay } from "../replay/replay.ts";
import { unlessFaulty } from "../replay/solutions.ts";
import { unlink } from "./link.ts";

export interface SolutionsOptions extends Pick<SolutionsTarget, "reached"> {
  /** The id of the goal that chooses among a level's wins. By default it is the game's first. */
  goal?: string;
}

export interface WrittenSolutions {
  file: NamedFile;
  /** How many levels got a solution. */
  solved: number;
  /** One for each level that was given a replay and got no solution. */
  warnings: Problem[];
}

export interface LevelReplay {
  /** Counts from 1. */
  level: number;
  replay: Replay;
}

/** A win as a format holds it. */
export interface RecordedWin extends Result {
  solution: unknown;
}

/** Throws InputError if the game has no such format. */
export function solutionFormat({ rom }: Cartridge, id: string): SolutionFormat {
  const format = gameForRules(rom.rules).solutionFormats?.find((one) => one.id === id);
  if (!format) throw new InputError({ message: `${rom.name} solutions cannot be written as .${id}` });
  return format;
}

/** The game's goals, with the chosen one first. */
export function rankedGoals({ rom }: Cartridge, chosen?: string): Goal[] {
  return goalsOf(gameForRules(rom.rules)).toSorted(
    (one, other) => +(other.id === chosen) - +(one.id === chosen),
  );
}

/** By level, the best win for each goal. `warnings` is told of a level that has replays and no such win. */
export function recordBests(
  machine: Machine,
  wins: Iterable<LevelReplay>,
  format: SolutionFormat,
  goals: Goal[],
  warnings: Problem[],
): Map<number, RecordedWin[]> {
  const recorded = new Map<number, RecordedWin[]>();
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
  const bests = new Map<number, RecordedWin[]>();
  const message = `left out: as ${format.name} its moves do not win`;
  for (const [level, held] of recorded) {
    if (held.length > 0) bests.set(level, bestsOf(goals, held));
    else warnings.push({ severity: "warning", level, message });
  }
  return bests;
}

export function solutionsOf(bests: Iterable<[number, RecordedWin[]]>): Map<number, unknown[]> {
  return new Map(Array.from(bests, ([level, wins]) => [level, wins.map(({ solution }) => solution)]));
}

/** For a format with a file for each level. */
export function levelFile(
  joined: JoinedPack,
  format: SolutionFormat,
  best: [number, RecordedWin[]],
): NamedFile {
  const [level, [{ solution }]] = best;
  const name = format.levelFileName!(joined.pack, level, solution);
  return { name, bytes: format.write(joined, solutionsOf([best]), { name }) };
}

/**
 * The file is for the rules of the cartridge's ROM, and is a zip if the format has a file for each level. A level may
 * have several wins.
 * Throws InputError if the game has no such format, or no win can be written.
 */
export function writeSolutions(
  cartridge: Cartridge,
  wins: Iterable<LevelReplay>,
  formatId: string,
  { goal, reached }: SolutionsOptions = {},
): WrittenSolutions {
  const format = solutionFormat(cartridge, formatId);
  const warnings: Problem[] = [];
  const bests = recordBests(new Machine(cartridge), wins, format, rankedGoals(cartridge, goal), warnings);
  if (bests.size === 0) throw new InputError({ message: "there is no winning solution to write" });
  const numbers = cartridgeNumbers(gameForRules(cartridge.rom.rules), cartridge.levels);
  for (const warning of warnings) warning.level = numbers[warning.level! - 1];
  const joined = { pack: unlink(cartridge) };
  const levelFiles = format.levelFileName && [...bests].map((best) => levelFile(joined, format, best));
  const file = levelFiles
    ? packFile(
        cartridge,
        "zip",
        zipSync(Object.fromEntries(levelFiles.map(({ name, bytes }) => [name, bytes]))),
      )
    : packFile(cartridge, format.id, format.write(joined, solutionsOf(bests), { reached }));
  return { file, solved: bests.size, warnings };
}
