/** A seed search in the page: what is asked for, the workers, and what they have found so far. */
import { signal } from "@preact/signals";
import { wrap } from "comlink";
import type { Point } from "../../../../tools/game/pack.ts";
import { everyStart } from "../../../../tools/game/start-choices.ts";
import { MAX_SEED, type Replay } from "../../../../tools/replay/replay.ts";
import {
  type BatchResult,
  type SeedBatch,
  SeedJob,
  type SeedSearcher,
  type SeedSetup,
  type StartResult,
} from "../../../../tools/replay/seed-job.ts";
import { failureOf } from "../../../ui/failed-load.tsx";
import type { RouteDesk } from "./desk.ts";

const MOST_WORKERS = 8;
const REPORT_EVERY_MS = 100;

export interface SeedRequest {
  from: number;
  count: number;
  isEveryStart: boolean;
  /** Without it the goal is a win. */
  cell?: Point;
}

export interface SeedFindings extends Pick<SeedJob, "tried" | "total" | "doesSeedMatter"> {
  request: SeedRequest;
  replay: Replay;
  isBorrowed: boolean;
  starts: StartResult[];
  isRunning: boolean;
  error?: string;
}

export interface SeedThread {
  search(batch: SeedBatch): Promise<BatchResult>;
  close(): void;
}

async function startWorker(setup: SeedSetup): Promise<SeedThread> {
  const worker = new (await import("./seed-worker.ts?worker")).default();
  const searcher = new (wrap<typeof SeedSearcher>(worker))(setup);
  const failure = failureOf(worker);
  return {
    search: (batch) => Promise.race([failure, searcher.then((remote) => remote.search(batch))]),
    close: () => worker.terminate(),
  };
}

export class SeedHunt {
  readonly request = signal<SeedRequest>({ from: 0, count: 10_000, isEveryStart: false });
  readonly findings = signal<SeedFindings | undefined>();
  /** Ends the search that is running, and keeps what it has found. */
  stop = (): void => {};

  constructor(
    private readonly desk: RouteDesk,
    private readonly startThread: (setup: SeedSetup) => Promise<SeedThread> = startWorker,
  ) {}

  async start(): Promise<void> {
    this.stop();
    const { player, expert, searched, draft } = this.desk;
    const { replay } = searched;
    const { cartridge } = player.recordings.pack;
    const { rules } = cartridge.rom;
    const { generator, arrivalFrames } = player.game.moves;
    const request = this.request.value;
    const cell = request.cell && { ...request.cell, frames: arrivalFrames?.(rules) ?? 0 };
    const job = new SeedJob(
      cartridge,
      { level: player.level, replay, generator, cell },
      everyStart(request.isEveryStart ? expert.choices : [], rules, replay.options),
      request.from,
      Math.min(request.count, MAX_SEED + 1 - request.from),
    );
    const help = player.watching.value?.attempt().help ?? player.status.value.help;
    const isBorrowed = help === "borrowed" || !!draft.value?.isBorrowed;
    let isRunning = true;
    let reportedAt = 0;
    const report = (error?: string): void => {
      const { tried, total, doesSeedMatter } = job;
      const starts = job.results();
      this.findings.value = {
        request,
        replay,
        isBorrowed,
        tried,
        total,
        doesSeedMatter,
        starts,
        isRunning,
        error,
      };
      reportedAt = Date.now();
    };
    // One core is left to the page.
    const count = Math.min(Math.max(1, (globalThis.navigator?.hardwareConcurrency ?? 2) - 1), MOST_WORKERS);
    const threads = Array.from({ length: Math.min(count, job.batchesLeft) }, () =>
      this.startThread(job.setup),
    );
    const finish = (error?: string): void => {
      if (!isRunning) return;
      isRunning = false;
      for (const thread of threads) thread.then(({ close }) => close()).catch(() => {});
      report(error);
    };
    this.stop = () => finish();
    report();
    const onProgress = (): void => void (isRunning && Date.now() - reportedAt > REPORT_EVERY_MS && report());
    const work = async (thread: Promise<SeedThread>): Promise<void> =>
      job.work((await thread).search, onProgress, () => isRunning);
    await Promise.all(threads.map(work)).then(
      () => finish(),
      (error: Error) => finish(error.message),
    );
  }

  take(options: number, seed: number): void {
    const { replay, isBorrowed } = this.findings.value!;
    this.desk.takeStart({ ...replay, options, seed }, isBorrowed);
  }
}
