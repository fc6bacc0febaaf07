/** The long searches: solving from a position, and shortening a whole pack's solutions. They know no view. */
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { decodeSokobanLevel } from "../../../../tools/games/sokoban/level-data.ts";
import { compareBy, type Goal } from "../../../../tools/games/sokoban/ranking.ts";
import type { SolveResult } from "../../../../tools/games/sokoban/solver/solve.ts";
import type { Help } from "../../../../tools/replay/session.ts";
import { Machine } from "../../../../vm/machine.ts";
import type { LevelRecordings } from "../../../model/level-recordings.ts";
import { packTitle } from "../../../model/pack.ts";
import { problemsOf } from "../../../ui/problems.tsx";
import type { Position } from "../aids/position.ts";
import { askSolver, type Job } from "../solver/client.ts";
import { isProven, keepResult } from "./shorten-in-player.ts";
import { listSolutions } from "./solution-list.ts";

export interface SearchState {
  /** The moves that led to the position. The player may have gone on since. */
  from: string;
  help: Help;
  started: number;
  positions: number;
  /** A search with neither is still running. */
  result?: SolveResult;
  failure?: string;
}

/** Searches from one position until it knows the answer, or is stopped. */
export class PositionSearch {
  readonly state = signal<SearchState | undefined>();
  private job?: Job<SolveResult>;

  constructor(
    private readonly position: Position,
    private readonly ask: typeof askSolver = askSolver,
  ) {}

  async start(): Promise<void> {
    const { cartridge, level, recordings, watching, status } = this.position.player;
    const { help } = watching.value?.attempt() ?? status.value;
    const from = this.position.played.value;
    const change = (part: Partial<SearchState>): void =>
      void (this.job === job && (this.state.value = { ...this.state.value!, ...part }));
    this.stop();
    const job = (this.job = this.ask<SolveResult>(
      decodeSokobanLevel(cartridge.levels[level - 1], `level ${level}`),
      cartridge.rom,
      { seconds: Infinity, onProgress: (positions) => change({ positions }) },
      (solver) => solver.solveAfter(from),
    ));
    this.state.value = { from, help, started: performance.now(), positions: 0 };
    try {
      const result = await job.result;
      if (result?.outcome === "solved") keepResult(recordings, from + result.moves, undefined, "Solver");
      if (result) change({ result });
    } catch (error) {
      change({ failure: problemsOf(error)[0].message });
    }
  }

  stop(): void {
    this.job?.cancel();
    this.job = this.state.value = undefined;
  }
}

export interface PackProgress {
  title: string;
  /** The level that is being worked on. */
  level: number;
  levels: number;
  tried: number;
  shortened: number;
  isRunning: boolean;
  failure?: string;
}

/** Gives each level's best solution to the optimiser in turn. Each gain is stored at once. */
export class PackShortening {
  readonly progress = signal<PackProgress | undefined>();
  stop = (): void => {};

  constructor(private readonly ask: typeof askSolver = askSolver) {}

  /** `first` is the level to begin with, so that a later visit can go on where an earlier one stopped. */
  async start(first: LevelRecordings, goal: Goal, seconds: number): Promise<PackProgress> {
    const { cartridge } = first.pack;
    const levels = cartridge.levels.length;
    const state: PackProgress = {
      title: packTitle(first.pack),
      level: first.level,
      levels,
      tried: 0,
      shortened: 0,
      isRunning: true,
    };
    const report = (): PackProgress => (this.progress.value = { ...state });
    const machine = new Machine(cartridge);
    let job: Job<unknown> | undefined;
    this.stop();
    this.stop = () => {
      state.isRunning = false;
      job?.cancel();
    };
    const shorten = async (recordings: LevelRecordings): Promise<void> => {
      const solutions = listSolutions(recordings, machine).sort((one, other) =>
        compareBy(goal)(one.moves, other.moves),
      );
      if (solutions.length === 0 || solutions.some((solution) => isProven(solution, goal))) return;
      let [{ moves: best }] = solutions;
      const take = (moves: string, isProof?: boolean): void => {
        const isGain = compareBy(goal)(moves, best) < 0;
        if (isGain && best === solutions[0].moves) state.shortened++;
        if (isGain || isProof) keepResult(recordings, (best = moves), isProof ? goal : undefined);
      };
      state.tried++;
      report();
      const level = decodeSokobanLevel(cartridge.levels[state.level - 1], `level ${state.level}`);
      const search = (job = this.ask(level, cartridge.rom, { seconds, onProgress() {} }, (solver) =>
        solver.optimise(
          best,
          goal,
          proxy((moves: string) => take(moves)),
        ),
      ));
      const result = await search.result;
      if (result) take(result.moves, result.proven);
    };
    report();
    try {
      for (let done = 0; done < levels && state.isRunning; done++) {
        state.level = ((first.level - 1 + done) % levels) + 1;
        await shorten(first.ofLevel(state.level));
      }
    } catch (error) {
      state.failure = problemsOf(error)[0].message;
    }
    state.isRunning = false;
    return report();
  }
}
