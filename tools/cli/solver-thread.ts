/** The solver on a thread of its own, which leaves the main one free to answer Ctrl+C. */
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Rom } from "../../vm/types.ts";
import type { SokobanLevel } from "../games/sokoban/level.ts";
import { type LevelResult, solveLevel } from "../games/sokoban/solver/verified-solve.ts";
import { packageFile } from "../node/files.ts";
import { UsageError } from "./output.ts";

export interface SolverJob {
  levels: SokobanLevel[];
  rom: Rom;
  seconds: number;
  megabytes?: number;
}

/** Positions so far, or the result of the next level. */
export type SolverNews = number | LevelResult;

/** The thread runs the command line again, with the hidden command that calls `workOnJob`. */
export function solveOnThread(job: SolverJob, onNews: (news: SolverNews) => "stop" | void): Promise<void> {
  const worker = new Worker(packageFile("dist/node/cli.cjs"), { argv: ["solver-thread"], workerData: job });
  return new Promise((resolve, reject) => {
    let failure: unknown;
    worker.on("message", (news: SolverNews) => {
      try {
        if (onNews(news) !== "stop") return;
      } catch (error) {
        failure = error;
      }
      void worker.removeAllListeners("message").terminate();
    });
    // Results that are still on their way arrive before the exit.
    worker.on("error", (error) => (failure = error));
    worker.on("exit", () => (failure ? reject(failure) : resolve()));
  });
}

export function workOnJob(): void {
  if (!parentPort) throw new UsageError("this command is for solve's own use");
  const { levels, rom, ...limits }: SolverJob = workerData;
  const tell = (news: SolverNews): void => parentPort!.postMessage(news);
  // Outside the command's promise, so that a failure reaches the main thread.
  setImmediate(() => {
    for (const level of levels) tell(solveLevel(level, rom, { ...limits, onProgress: tell }));
  });
}
