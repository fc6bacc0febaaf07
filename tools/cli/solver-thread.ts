/** A thread that solves or optimises the levels that it is sent, one after another. */
import { parentPort, workerData } from "node:worker_threads";
import type { Rom } from "../../vm/types.ts";
import type { SokobanLevel } from "../games/sokoban/level.ts";
import type { OptimiseResult } from "../games/sokoban/optimiser/optimise.ts";
import { optimiseLevel } from "../games/sokoban/optimiser/verified-optimise.ts";
import type { Goal } from "../games/sokoban/ranking.ts";
import type { Limits } from "../games/sokoban/solver/budget.ts";
import { type LevelResult, solveLevel } from "../games/sokoban/solver/verified-solve.ts";
import { UsageError } from "./output.ts";

export interface ThreadSettings {
  rom: Rom;
  seconds: number;
  megabytes: number;
}

export interface SearchTask {
  level: SokobanLevel;
  /** Without it, the task is to solve the level. */
  shorten?: { moves: string; goal: Goal };
}

/** Positions so far, a result that may yet be bettered, or the last word on a task. */
export type SearchNews<Result> = number | (Result & { isFinal: boolean });

function work({ level, shorten }: SearchTask, rom: Rom, limits: Limits): void {
  const tell = (news: SearchNews<LevelResult | OptimiseResult>): void => parentPort!.postMessage(news);
  const options = { ...limits, onProgress: tell };
  const onImprovement = (moves: string): void => tell({ moves, proven: false, isFinal: false });
  const result = shorten
    ? optimiseLevel(level, rom, shorten.moves, { ...options, goal: shorten.goal, onImprovement })
    : solveLevel(level, rom, options);
  tell({ ...result, isFinal: true });
}

export function workOnTasks(): void {
  if (!parentPort) throw new UsageError("this command is only for the threads of solve and optimize");
  const { rom, seconds, megabytes }: ThreadSettings = workerData;
  // The system supplies its pages only as they are used.
  const workspace = new ArrayBuffer(megabytes * 2 ** 20);
  parentPort.on("message", (task: SearchTask) => work(task, rom, { seconds, workspace }));
}
