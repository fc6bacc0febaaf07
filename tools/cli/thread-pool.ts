/** Searches on threads of their own, which leaves the main one free to answer Ctrl+C. */
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { packageFile } from "../node/files.ts";
import { UsageError } from "./output.ts";
import type { SearchNews, SearchTask, ThreadSettings } from "./solver-thread.ts";

/** For each thread. A search gives up when it has filled its share, so more threads must not starve it. */
const MEGABYTES = { least: 16, enough: 256, usual: 512 };

export class TaskFailure extends Error {
  constructor(
    readonly index: number,
    cause: Error,
  ) {
    super(cause.message);
  }
}

/** How many threads to start, and the memory for each. A limit that is asked for is for all of them together. */
export function shareOut(
  tasks: number,
  asked: { threads?: number; megabytes?: number },
): { threads: number; megabytes: number } {
  const halfOfAll = Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2 ** 21;
  const total = asked.megabytes ?? Math.max(MEGABYTES.usual, halfOfAll);
  const wellFed = Math.max(1, Math.floor(total / MEGABYTES.enough));
  const threads = Math.min(tasks, asked.threads ?? Math.min(availableParallelism(), wellFed));
  const share = total / threads;
  if (share < MEGABYTES.least)
    throw new UsageError(`${threads} threads need --megabytes ${threads * MEGABYTES.least} or more`);
  return { threads, megabytes: asked.megabytes ? share : Math.min(MEGABYTES.usual, share) };
}

/** Tasks are begun in order. Each thread runs the command line again, with the hidden command for it. */
export async function runOnThreads<Result>(
  tasks: SearchTask[],
  threads: number,
  workerData: ThreadSettings,
  onNews: (index: number, news: SearchNews<Result>) => "stop" | void,
): Promise<void> {
  const workers: Worker[] = [];
  let begun = 0;
  let finished = 0;
  try {
    await new Promise<void>((resolve, reject) => {
      while (workers.length < threads) {
        const worker = new Worker(packageFile("dist/node/cli.cjs"), { argv: ["solver-thread"], workerData });
        let index = begun++;
        workers.push(worker);
        worker.postMessage(tasks[index]);
        worker.on("error", (error) => reject(new TaskFailure(index, error)));
        worker.on("exit", () => reject(new TaskFailure(index, new Error("the search ended with no result"))));
        worker.on("message", (news: SearchNews<Result>) => {
          try {
            if (onNews(index, news) === "stop") return resolve();
          } catch (error) {
            return reject(error);
          }
          if (typeof news === "number" || !news.isFinal) return;
          if (++finished === tasks.length) resolve();
          else if (begun < tasks.length) worker.postMessage(tasks[(index = begun++)]);
        });
      }
    });
  } finally {
    for (const worker of workers) void worker.removeAllListeners("message").terminate();
  }
}
