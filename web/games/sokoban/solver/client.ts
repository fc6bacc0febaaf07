/**
 * Asks the Sokoban solver or optimiser, in a worker.
 *
 *     const job = askSolver(level, rom, { seconds: 30, onProgress }, (solver) => solver.solve());
 *     const result = await job.result; // null after job.cancel()
 */
import { proxy, type Remote, wrap } from "comlink";
import type { SokobanLevel } from "../../../../tools/games/sokoban/level.ts";
import type { Rom } from "../../../../vm/types.ts";
import { failureOf } from "../../../ui/failed-load.tsx";
import type { Solver } from "./worker.ts";

export interface JobOptions {
  seconds: number;
  /** Called about ten times a second, with the number of positions looked at. */
  onProgress: (positions: number) => void;
}

export interface Job<Answer> {
  /** Null if cancelled. It is rejected if the browser cannot run the worker. */
  result: Promise<Answer | null>;
  cancel: () => void;
}

export function askSolver<Answer>(
  level: SokobanLevel,
  rom: Rom,
  { seconds, onProgress }: JobOptions,
  question: (solver: Remote<Solver>) => Promise<Answer>,
): Job<Answer> {
  let cancel!: () => void;
  const cancelled = new Promise<null>((resolve) => (cancel = () => resolve(null)));
  async function run(): Promise<Answer | null> {
    // Where the worker's code is inside the script, it is still not part of the start.
    const worker = new (await import("./worker.ts?worker")).default();
    const answer = new (wrap<typeof Solver>(worker))(level, rom, seconds, proxy(onProgress)).then(question);
    return Promise.race([cancelled, failureOf(worker), answer]).finally(() => worker.terminate());
  }
  return { result: run(), cancel };
}
