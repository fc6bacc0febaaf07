/** Runs the solver or the optimiser off the page's thread. One worker answers one question. */
import { expose } from "comlink";
import type { SokobanLevel } from "../../../../tools/games/sokoban/level.ts";
import type { OptimiseResult } from "../../../../tools/games/sokoban/optimiser/optimise.ts";
import { optimiseLevel } from "../../../../tools/games/sokoban/optimiser/verified-optimise.ts";
import type { Goal } from "../../../../tools/games/sokoban/ranking.ts";
import type { Limits } from "../../../../tools/games/sokoban/solver/budget.ts";
import { hint, type Hint } from "../../../../tools/games/sokoban/solver/hint.ts";
import type { SolveResult } from "../../../../tools/games/sokoban/solver/solve.ts";
import {
  type LevelResult,
  machineFor,
  solveAfter,
  solveLevel,
} from "../../../../tools/games/sokoban/solver/verified-solve.ts";
import type { Rom } from "../../../../vm/types.ts";

/** Less than the command line allows, because a phone ends a tab that takes too much. */
const MEGABYTES = 256;

export class Solver {
  private readonly limits: Limits;

  constructor(
    private readonly level: SokobanLevel,
    private readonly rom: Rom,
    seconds: number,
    onProgress: (positions: number) => void,
  ) {
    // A function of the page cannot be called as a method, which would send its object along.
    this.limits = { seconds, megabytes: MEGABYTES, onProgress: (positions) => onProgress(positions) };
  }

  solve(): LevelResult {
    return solveLevel(this.level, this.rom, this.limits);
  }

  /** Gives the moves that follow `played`. */
  solveAfter(played: string): SolveResult {
    return solveAfter(machineFor(this.level, this.rom), played, this.limits);
  }

  /** `played` is the LURD so far, and `known` are solutions from earlier hints. */
  hint(played: string, known: string[]): Hint {
    return hint(this.level, this.rom, played, { ...this.limits, known });
  }

  /** `improve` gets each shorter solution, so that cancelling loses nothing. */
  optimise(moves: string, goal: Goal, improve: (moves: string) => void): OptimiseResult {
    const onImprovement = (shorter: string): void => improve(shorter);
    return optimiseLevel(this.level, this.rom, moves, { ...this.limits, goal, onImprovement });
  }
}

expose(Solver);
