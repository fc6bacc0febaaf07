/** Ctrl+C and `kill`, for the commands that have something to finish first. */

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const unfinished = new Set<() => Promise<unknown>>();

/** Dying of the signal is how a shell knows to stop its script. */
async function die(signal: NodeJS.Signals): Promise<void> {
  await Promise.allSettled([...unfinished].map((finish) => finish()));
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** On a signal during `work`, the process ends once `finish` has. */
export async function onInterruption<Result>(
  finish: () => Promise<unknown>,
  work: () => Promise<Result>,
): Promise<Result> {
  if (unfinished.size === 0) for (const signal of SIGNALS) process.on(signal, die);
  unfinished.add(finish);
  try {
    return await work();
  } finally {
    unfinished.delete(finish);
    if (unfinished.size === 0) for (const signal of SIGNALS) process.off(signal, die);
  }
}

/** A signal waits until `work` has ended, so that no draft or lock is left behind. */
export function uninterrupted<Result>(work: () => Promise<Result>): Promise<Result> {
  let working: Promise<Result>;
  return onInterruption(
    () => working,
    () => (working = work()),
  );
}
