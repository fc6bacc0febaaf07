/** Plays the level being edited on the real machine, to record its solution and to see if that still wins. */
import { Machine } from "../../vm/machine.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import type { BuiltInRules } from "../core/link.ts";
import type { ChipsLevel, ChipsSolution, MoveRecord, SokobanLevel } from "../core/pack.ts";
import { linkChipsLevel } from "../games/chips/level-data.ts";
import { toChipsSolution } from "../games/chips/moves.ts";
import { linkSokobanLevel } from "../games/sokoban/level-data.ts";
import { toLurd } from "../games/sokoban/moves.ts";
import type { Replay } from "../replay/replay.ts";
import { chipsSolution, type Solution, solutionsOf, type Verdict, verify } from "../replay/solutions.ts";
import { isChips, isSame, type Level } from "./level.ts";

export type Roms = Record<BuiltInRules, Rom>;

const linked = (level: Level): Cartridge["levels"][0] =>
  isChips(level) ? linkChipsLevel(level) : linkSokobanLevel(level);

export function recordCount(level: Level): number {
  return (isChips(level) ? level.solutions : level.records).length;
}

export class Referee {
  readonly roms: Roms;
  private readonly machines: Partial<Record<BuiltInRules, Machine>> = {};

  constructor(roms: Roms) {
    this.roms = roms;
  }

  cartridge(rules: BuiltInRules, level: Level): Cartridge {
    const credits = { title: "", author: "", notes: "" };
    return { ...credits, lastLevel: 0, usePasswords: false, rom: this.roms[rules], levels: [linked(level)] };
  }

  /** A machine that has this as its level 1, until the next call. Its program is translated only once. */
  machine(rules: BuiltInRules, level: Level): Machine {
    const cartridge = this.cartridge(rules, level);
    const machine = (this.machines[rules] ??= new Machine(cartridge));
    machine.cartridge.levels = cartridge.levels;
    return machine;
  }

  /** Why the rules refuse the level, or "". */
  refusal(rules: BuiltInRules, level: Level): string {
    const machine = this.machine(rules, level);
    machine.boot(1);
    const { outcome, reason } = machine.panel();
    return outcome === "unplayable" ? reason : "";
  }

  /** The shortest stored solution that wins. */
  solution(rules: BuiltInRules, level: Level): Solution | undefined {
    const machine = this.machine(rules, level);
    return solutionsOf(machine.cartridge, 1)
      .sort((first, second) => first.recorded - second.recorded)
      .find((solution) => verify(machine, 1, solution).outcome === "won");
  }

  /** Stores a winning replay, unless the level has a solution that is as short. */
  withWin(rules: BuiltInRules, level: Level, replay: Replay): Level {
    const best = this.solution(rules, level)?.recorded ?? Infinity;
    const machine = this.machine(rules, level);
    if (isChips(level)) {
      const solution = toChipsSolution(machine, 1, replay);
      const wins = verify(machine, 1, chipsSolution(solution)).outcome === "won";
      if (!wins || solution.time >= best) return level;
      return { ...level, solutions: [...level.solutions.filter((other) => other.rules !== rules), solution] };
    }
    const moves = toLurd(machine, 1, replay);
    if (machine.panel().outcome !== "won" || moves.length >= best) return level;
    const others = level.records.filter(({ title, notes }) => title !== "Solution" || notes !== "");
    return { ...level, records: [{ title: "Solution", notes: "", moves }, ...others] };
  }

  /** `after` without the solutions that the edit from `before` broke. */
  withoutBroken(before: Level, after: Level): Level {
    if (recordCount(after) === 0 || isSame(linked(before).data, linked(after).data)) return after;
    if (isChips(after))
      return { ...after, solutions: after.solutions.flatMap((one) => this.retimed(after, one)) };
    return {
      ...after,
      records: after.records.filter((one) => this.holds(before as SokobanLevel, after, one)),
    };
  }

  /** A solution that now wins at another time is recorded again. */
  private retimed(level: ChipsLevel, solution: ChipsSolution): ChipsSolution[] {
    const machine = this.machine(solution.rules, { ...level, solutions: [] });
    const stored = chipsSolution(solution);
    const { outcome, time } = verify(machine, 1, stored);
    if (outcome !== "won") return [];
    return [time === solution.time ? solution : toChipsSolution(machine, 1, stored.replay)];
  }

  /** A saved game stays for as long as its moves can be made. */
  private holds(before: SokobanLevel, after: SokobanLevel, record: MoveRecord): boolean {
    const outcome = (level: SokobanLevel): Verdict["outcome"] | undefined => {
      const machine = this.machine("sokoban", { ...level, records: [record] });
      return solutionsOf(machine.cartridge, 1).map((solution) => verify(machine, 1, solution).outcome)[0];
    };
    const now = outcome(after);
    return now === "won" || (now === "unfinished" && outcome(before) === "unfinished");
  }
}
