/** Shares a seed search between the main thread and any others. */
import { parentPort, Worker, workerData } from "node:worker_threads";
import { InputError } from "../../io/problem.ts";
import { packageFile } from "../../node/files.ts";
import { type BatchResult, type SeedBatch, type SeedJob, SeedSearcher } from "../../replay/seed-job.ts";
import { UsageError } from "../output.ts";

/** A thread takes longer to start than so short a search takes without it. */
const ALONE_MS = 150;

/** Each thread runs the command line again, with the hidden command for it. */
function startThread(job: SeedJob): { worker: Worker; search(batch: SeedBatch): Promise<BatchResult> } {
  const worker = new Worker(packageFile("dist/node/cli.cjs"), {
    argv: ["seeds-thread"],
    workerData: job.setup,
  });
  const failure = new Promise<never>((_, reject) =>
    worker.on("error", ({ message }: Error) => reject(new InputError({ message }))),
  );
  function search(batch: SeedBatch): Promise<BatchResult> {
    worker.postMessage(batch);
    return Promise.race([failure, new Promise<BatchResult>((resolve) => worker.once("message", resolve))]);
  }
  return { worker, search };
}

export async function searchOnThreads(job: SeedJob, threads: number, onProgress: () => void): Promise<void> {
  const searcher = new SeedSearcher(job.setup);
  const until = threads === 1 ? Infinity : Date.now() + ALONE_MS;
  await job.work(
    (batch) => searcher.search(batch),
    onProgress,
    () => Date.now() < until,
  );
  const others = Array.from({ length: Math.min(threads, job.batchesLeft) }, () => startThread(job));
  try {
    await Promise.all(others.map(({ search }) => job.work(search, onProgress)));
  } finally {
    for (const { worker } of others) void worker.terminate();
  }
}

export function workOnSeeds(): void {
  if (!parentPort) throw new UsageError("this command is only for the threads of seeds");
  const searcher = new SeedSearcher(workerData);
  parentPort.on("message", (batch: SeedBatch) => parentPort!.postMessage(searcher.search(batch)));
}
