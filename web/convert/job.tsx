/**
 * Gives a piece of work a `Converter` in a worker. If it takes a while, a dialog shows how far it is and can cancel it.
 *
 *     const result = await runJob("Adding", "Nothing was added.", ({ converter }) => converter.convert(files, []));
 */
import "./job.css";
import { signal, type Signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { JSX } from "preact";
import { InputError } from "../../tools/io/problem.ts";
import { gameFile } from "../roms.ts";
import { builtInFile, builtInPack } from "../shell/built-in-packs.ts";
import { EMBEDDED, embeddedBytes } from "../shell/embedded-cartridge.ts";
import { store } from "../store/browser.ts";
import { type Dialog, openDialog } from "../ui/dialog.tsx";
import { FAILED_LOAD } from "../ui/failed-load.tsx";
import { toast } from "../ui/toast.ts";
import { Button } from "../ui/widgets.tsx";
import type { Converter } from "./converter.ts";
import type { Host } from "./host.ts";

export interface Job {
  converter: Remote<Converter>;
  /** It is rejected when the job is over, after which the converter never answers. */
  over: Promise<never>;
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

async function packFile(id: string): Promise<Uint8Array | undefined> {
  if (id === EMBEDDED) return embeddedBytes();
  const builtIn = builtInPack(id);
  return builtIn ? builtInFile(builtIn) : store.readCartridge(id);
}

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
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  const [status, isCommitted] = [signal<Status>({ doing: "Reading" }), signal(false)];
  let isCancelled = false;
  let dialog: Dialog | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const interrupted = new Promise<undefined>((resolve, reject) => {
    // A script that did not arrive gives an event with no message.
    worker.addEventListener("error", ({ message }) =>
      reject(new Error(message ? `the converter failed: ${message}` : FAILED_LOAD)),
    );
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
  let end!: (reason: Error) => void;
  const over = new Promise<never>((_, reject) => (end = reject));
  over.catch(() => {});
  function requireGoingOn(): void {
    if (isCancelled) throw new Error(ifCancelled);
  }
  const show: Host["report"] = (doing, done, total) => void (status.value = { doing, done, total });
  async function begin(): Promise<Result> {
    const converter = await wrap<(host: Host) => Converter>(worker)(
      proxy({ gameFile, packFile, report: show }),
    );
    return work({
      converter: converter as unknown as Remote<Converter>,
      over,
      report(...progress) {
        requireGoingOn();
        show(...progress);
      },
      commit() {
        requireGoingOn();
        isCommitted.value = true;
      },
    });
  }
  try {
    return await Promise.race([interrupted, begin()]);
  } catch (error) {
    throw Array.isArray(error) ? new InputError(...error) : error;
  } finally {
    isCommitted.value = true;
    clearTimeout(timer);
    dialog?.close();
    worker.terminate();
    isCancelled = true;
    end(new Error(ifCancelled));
  }
}
