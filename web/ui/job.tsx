/**
 * Runs a long piece of work. If it takes a while, a dialog shows how far it is and can cancel it.
 *
 *     const result = await runJob("Adding", "Nothing was added.", (job) => work(job.report));
 */
import "./job.css";
import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { type Dialog, openDialog } from "./dialog.tsx";
import { toast } from "./toast.ts";
import { Button } from "./widgets.tsx";

export interface Job {
  /** Throws if the job has been cancelled. */
  report: (doing: string, done: number, total: number) => void;
  /** From here on the job cannot be cancelled. Throws if it has been. */
  commit: () => void;
}

interface Status {
  doing: string;
  done?: number;
  total?: number;
}

/** A job that ends sooner shows no dialog. */
const QUIET_MS = 300;

function Meter({ status }: { status: Signal<Status> }): JSX.Element {
  const { doing, done, total } = status.value;
  const count = (number: number): string => Math.floor(number).toLocaleString("en");
  return (
    <label class="job-meter">
      <span>{doing}</span>
      <span class="muted">
        {done !== undefined && total && total > 1 ? `${count(done)} of ${count(total)}` : ""}
      </span>
      <progress value={done} max={total} />
    </label>
  );
}

function Cancel({ isCommitted, run }: { isCommitted: Signal<boolean>; run: () => void }): JSX.Element {
  return (
    <div class="row dialog-actions">
      <Button label="Cancel" run={run} disabled={isCommitted.value} />
    </div>
  );
}

/** There is no result if the player cancels, who is then told `ifCancelled`. */
export async function runJob<Result>(
  title: string,
  ifCancelled: string,
  work: (job: Job) => Promise<Result>,
): Promise<Result | undefined> {
  const status = signal<Status>({ doing: "Reading" });
  const isCommitted = signal(false);
  let isCancelled = false;
  let dialog: Dialog | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancelled = new Promise<undefined>((resolve) => {
    function onClose(): void {
      if (isCommitted.peek()) return;
      isCancelled = true;
      toast(ifCancelled);
      resolve(undefined);
    }
    const body = [
      <Meter status={status} />,
      <Cancel isCommitted={isCommitted} run={() => dialog?.close()} />,
    ];
    timer = setTimeout(() => (dialog = openDialog({ title, body, onClose })), QUIET_MS);
  });
  function requireGoingOn(): void {
    if (isCancelled) throw new Error(ifCancelled);
  }
  const job: Job = {
    report(doing, done, total) {
      requireGoingOn();
      status.value = { doing, done, total };
    },
    commit() {
      requireGoingOn();
      isCommitted.value = true;
    },
  };
  try {
    return await Promise.race([cancelled, work(job)]);
  } finally {
    isCommitted.value = true;
    clearTimeout(timer);
    dialog?.close();
  }
}
