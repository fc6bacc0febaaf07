/** Ctrl+C and `kill`, for the commands that have something to finish first. */
import { isStream } from "../node/writing.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** On a signal during `work`, calls `finish` and then dies of it, which is how a shell knows to stop its script. */
export async function onInterruption(finish: () => void, work: () => Promise<void>): Promise<void> {
  function stopListening(): void {
    for (const signal of SIGNALS) process.off(signal, die);
  }
  function die(signal: NodeJS.Signals): void {
    finish();
    stopListening();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, die);
  try {
    await work();
  } finally {
    stopListening();
  }
}

/** A signal waits until `write` has ended, so that no draft is left behind. */
export async function uninterrupted(paths: string[], write: () => void): Promise<void> {
  // A pipe has no draft, and may block for ever.
  if (paths.some(isStream)) return write();
  await onInterruption(
    () => {},
    async () => {
      write();
      // Signals are delivered between two turns of the event loop.
      await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    },
  );
}
