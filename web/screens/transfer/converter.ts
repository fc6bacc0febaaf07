/** Gives a job a `Converter` in a worker of its own. */
import { proxy, type Remote, wrap } from "comlink";
import { InputError } from "../../../tools/io/problem.ts";
import { failureOf } from "../../ui/failed-load.tsx";
import { type Job, runJob } from "../../ui/job.tsx";
import type { Converter } from "../../workers/converter/converter.ts";
import type { Host } from "../../workers/converter/host.ts";
import { app } from "../app.ts";
// oxlint-disable-next-line import/default
import ConverterWorker from "../../workers/converter/worker.ts?worker";

export interface ConverterJob extends Job {
  converter: Remote<Converter>;
}

/** As `runJob`. */
export async function runConverter<Result>(
  title: string,
  ifCancelled: string,
  work: (job: ConverterJob) => Promise<Result>,
): Promise<Result | undefined> {
  const { shelf } = app.model;
  const worker = new ConverterWorker();
  async function begin(job: Job): Promise<Result> {
    const host: Host = {
      gameFile: (rules) => shelf.gameFile(rules),
      packFile: (id) => shelf.packFile(id),
      report: job.report,
    };
    const converter = await wrap<(host: Host) => Converter>(worker)(proxy(host));
    return work({ ...job, converter: converter as unknown as Remote<Converter> });
  }
  try {
    return await runJob(title, ifCancelled, (job) => Promise.race([failureOf(worker), begin(job)]));
  } catch (error) {
    throw Array.isArray(error) ? new InputError(...error) : error;
  } finally {
    worker.terminate();
  }
}
