/**
 * Asks the Sokoban solver or optimiser, in a worker. Import it on demand: it carries the worker's code, so that it also
 * works in a single file.
 *
 *     const job = solveInWorker(level, rom, { seconds: 30, onProgress });
 *     const result = await job.result; // null after job.cancel()
 */
import type { SokobanLevel } from "../../../../tools/games/sokoban/level.ts";
import type { OptimiseResult } from "../../../../tools/games/sokoban/optimiser/optimise.ts";
import type { Goal } from "../../../../tools/games/sokoban/ranking.ts";
import type { Hint } from "../../../../tools/games/sokoban/solver/hint.ts";
import type { LevelResult } from "../../../../tools/games/sokoban/solver/verified-solve.ts";
import type { Rom } from "../../../../vm/types.ts";
import type { Question, Reply } from "./messages.ts";
// oxlint-disable-next-line import/default
import SolverWorker from "./worker.ts?worker&inline";

export interface JobOptions {
  seconds: number;
  /** Called about ten times a second, with the number of positions looked at. */
  onProgress?: (positions: number) => void;
}

export interface OptimiseJobOptions extends JobOptions {
  goal: Goal;
  /** Gets each shorter solution, so that cancelling loses nothing. */
  onImprovement: (moves: string) => void;
}

export interface Job<Answer> {
  /** Null if cancelled. It is rejected if the browser cannot run the worker. */
  result: Promise<Answer | null>;
  cancel: () => void;
}

function ask<Answer>(
  question: Question,
  { onProgress, onImprovement }: Partial<OptimiseJobOptions>,
): Job<Answer> {
  let worker: Worker | undefined;
  let cancel!: () => void;
  const result = new Promise<Answer | null>((resolve, reject) => {
    cancel = () => resolve(null);
    worker = new SolverWorker();
    worker.addEventListener("error", () => reject(new Error("this browser cannot run the solver here")));
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("positions" in data) onProgress?.(data.positions);
      else if ("shorter" in data) onImprovement?.(data.shorter);
      else if ("answer" in data) resolve(data.answer as Answer);
      else reject(new Error(data.error));
    });
    worker.postMessage(question);
  });
  return { result: result.finally(() => worker?.terminate()), cancel };
}

export function solveInWorker(level: SokobanLevel, rom: Rom, options: JobOptions): Job<LevelResult> {
  return ask({ level, rom, seconds: options.seconds }, options);
}

/** `played` is the LURD so far, and `known` are solutions from earlier hints. */
export function hintInWorker(
  level: SokobanLevel,
  rom: Rom,
  game: { played: string; known: string[] },
  options: JobOptions,
): Job<Hint> {
  return ask({ level, rom, seconds: options.seconds, game }, options);
}

export function optimiseInWorker(
  level: SokobanLevel,
  rom: Rom,
  moves: string,
  options: OptimiseJobOptions,
): Job<OptimiseResult> {
  return ask({ level, rom, seconds: options.seconds, shorten: { moves, goal: options.goal } }, options);
}
