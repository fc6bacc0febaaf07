/** Replays all that a cartridge offers as solutions. Plain data goes in and out, so a worker can run it. */
import { Machine, type MachineOptions } from "../../vm/machine.ts";
import type { Cartridge, Rom, StoredMoves } from "../../vm/types.ts";
import type { Result } from "../game/ranking.ts";
import { gameForRules } from "../games/index.ts";
import type { Replay } from "../replay/replay.ts";
import { unlessFaulty, verify } from "../replay/solutions.ts";

export interface WinningSolution extends Result {
  /** Counts from 1. */
  level: number;
  rules: string;
  replay: Replay;
  stored: StoredMoves;
}

export interface ReplayedSolutions {
  wins: WinningSolution[];
  /** Saved games are neither wins nor failures. */
  failures: { level: number; rules: string }[];
  /** Without the failures. It is the one given if there are none. */
  cartridge: Cartridge;
}

/**
 * `roms` has the game's other rulesets by id. Solutions for one that it lacks are kept, and not replayed.
 * `onProgress` counts stored solutions and saved games.
 */
export function replaySolutions(
  cartridge: Cartridge,
  roms: Record<string, Rom> = {},
  onProgress?: (done: number, total: number) => void,
  machineOptions?: MachineOptions,
): ReplayedSolutions {
  const { moves, rulesets } = gameForRules(cartridge.rom.rules);
  const others = rulesets.flatMap(({ id }) => (id === cartridge.rom.rules ? [] : (roms[id] ?? [])));
  const machines = new Map<Rom, Machine>();
  const wins: WinningSolution[] = [];
  const failures: ReplayedSolutions["failures"] = [];

  function isKept(stored: StoredMoves, level: number): boolean {
    const failedBefore = failures.length;
    const alone = { ...cartridge.levels[level - 1], solutions: [stored] };
    for (const rom of [cartridge.rom, ...others]) {
      const { rules } = rom;
      for (const solution of moves.solutions(alone, rules)) {
        const machine = machines.get(rom) ?? new Machine({ ...cartridge, rom }, machineOptions);
        machines.set(rom, machine);
        const verdict = unlessFaulty(() => verify(moves, machine, level, solution));
        if (verdict?.outcome === "won") {
          const { score, counters } = machine.panel();
          wins.push({ level, rules, replay: solution.replay, stored, score, counters });
        } else if (!verdict || !moves.isSavedGame?.(solution, verdict)) failures.push({ level, rules });
      }
    }
    return failures.length === failedBefore;
  }

  const total = cartridge.levels.reduce((sum, { solutions }) => sum + solutions.length, 0);
  let done = 0;
  const levels = cartridge.levels.map((level, index) => ({
    ...level,
    solutions: level.solutions.filter((stored) => {
      const kept = isKept(stored, index + 1);
      onProgress?.(++done, total);
      return kept;
    }),
  }));
  return { wins, failures, cartridge: failures.length > 0 ? { ...cartridge, levels } : cartridge };
}
