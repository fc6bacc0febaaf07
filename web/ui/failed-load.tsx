/** Explains a part of the site that did not arrive, wherever its error is shown, and offers to try again. */
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { toast } from "./toast.ts";
import { Button } from "./widgets.tsx";

const FAILED_LOAD = "a part of Tilecart could not be downloaded";

let storeWarning: ReadonlySignal<unknown> | undefined;

export function isFailedLoad(error: unknown): boolean {
  return (error as Error | undefined)?.message === FAILED_LOAD;
}

/** Vite announces each failed `import()` before its caller gets the error. `warning` is the store's. */
export function explainFailedLoads(warning: ReadonlySignal<unknown>): void {
  storeWarning = warning;
  addEventListener("vite:preloadError", ({ payload }) => (payload.message = FAILED_LOAD));
}

/** A host may answer with its home page for a file that has gone. */
export async function fetchPart(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  const isPart = response?.ok && !response.headers.get("content-type")?.includes("text/html");
  const bytes = isPart && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new Error(FAILED_LOAD);
  return new Uint8Array(bytes);
}

/** Only a reload makes a browser forget a failed import. Offline, it could put an error page in our place. */
async function reloadIfOnline(): Promise<void> {
  // The service worker leaves HEAD to the network.
  const response = await fetch("./", { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (response?.ok) location.reload();
  else toast("The site still cannot be reached.", "error");
}

export const RETRY = { label: "Reload and try again", run: reloadIfOnline };

export function FailedLoad(): JSX.Element {
  return (
    <li class="stack">
      This part of Tilecart could not be downloaded. You may be offline, or the site may have been updated.{" "}
      {storeWarning?.value ? "Reloading loses the progress that is not saved." : "Your progress is safe."}
      <Button {...RETRY} icon="restart" />
    </li>
  );
}

/** Is rejected if the worker fails. A script that did not arrive gives an event with no message. */
export function failureOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) =>
    worker.addEventListener("error", ({ message }) => reject(new Error(message || FAILED_LOAD))),
  );
}
