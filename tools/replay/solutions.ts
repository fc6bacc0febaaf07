/** The solutions stored with a level, as replays, and the check that they win. */
import { FRAMES_PER_TICK } from "../../roms/chips/layout.ts";
import type { Machine } from "../../vm/machine.ts";
import { Register } from "../../vm/registers.ts";
import type { Cartridge } from "../../vm/types.ts";
import { type ChipsSolution, isChipsRules } from "../core/pack.ts";
import { storedSolutions } from "../games/chips/level-data.ts";
import { chipsReplay } from "../games/chips/moves.ts";
import { lurdReplay, movesMade } from "../games/sokoban/moves.ts";
import { playReplay, type Replay } from "./replay.ts";
import { STEP_FRAMES, stepsReplay } from "./steps.ts";

export interface Solution {
  title: string;
  replay: Replay;
  /** Its length as recorded: ticks for Chip's Challenge, otherwise moves. */
  recorded: number;
}

export interface Verdict {
  level: number;
  /** "illegal" is a Sokoban move that is refused, or that comes after the win. */
  outcome: "won" | "lost" | "unfinished" | "illegal" | "unplayable";
  /** Why it was lost or cannot be played. */
  reason: string;
  /** How far the replay got, in the unit of `recorded`. */
  time: number;
  recorded: number;
}

export function chipsSolution(solution: ChipsSolution): Solution {
  return { title: "Solution", replay: chipsReplay(solution), recorded: solution.time };
}

/** A record in reverse mode gives none, and one with a `*` ends there. */
export function lurdSolution(title: string, record: string): Solution[] {
  const [moves] = record.split("*");
  return /^[lurd]*$/i.test(moves) ? [{ title, replay: lurdReplay(moves), recorded: moves.length }] : [];
}

/** Those for the cartridge's rules. */
export function solutionsOf({ rom: { rules }, levels }: Cartridge, level: number): Solution[] {
  const stored = levels[level - 1];
  if (isChipsRules(rules)) {
    return storedSolutions(stored)
      .filter((solution) => solution.rules === rules)
      .map(chipsSolution);
  }
  return stored.solutions.flatMap(({ title, data }) => {
    const moves = new TextDecoder().decode(data).replace(/\s/g, "");
    return rules === "sokoban"
      ? lurdSolution(title, moves)
      : { title, replay: stepsReplay(moves), recorded: moves.length };
  });
}

export function verify(machine: Machine, level: number, { replay, recorded }: Solution): Verdict {
  playReplay(machine, level, replay);
  const { outcome: ending, reason, score } = machine.panel();
  const outcome = ending === "playing" ? "unfinished" : ending;
  const { rules } = machine.cartridge.rom;
  if (rules === "sokoban") {
    const time = movesMade(machine);
    return {
      level,
      outcome: time < recorded && outcome !== "unplayable" ? "illegal" : outcome,
      reason,
      time,
      recorded,
    };
  }
  const frames = machine.read(Register.Frame);
  if (!isChipsRules(rules))
    return { level, outcome, reason, time: Math.ceil(frames / STEP_FRAMES), recorded };
  const time = outcome === "won" ? score : Math.max(0, Math.ceil(frames / FRAMES_PER_TICK) - 1);
  return { level, outcome, reason, time, recorded };
}

/** Only a replay tells a solution from a saved game. One that does not win counts unless it looks like a save. */
export function isSavedGame({ title }: Solution, { outcome }: Verdict): boolean {
  if (outcome === "won" || /solution/i.test(title)) return false;
  return outcome === "unfinished" || outcome === "unplayable" || /save|snapshot/i.test(title);
}
