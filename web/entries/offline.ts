/** Starts the service worker, and has it keep the whole site for offline use once the page is idle. */
import { signal } from "@preact/signals";

/** Until then the network belongs to what a new visitor is waiting for. */
const FIRST_WAIT_MS = 5000;

export const isReadyOffline = signal(false);
let timer: number | undefined;

/** Registering again is free, and repeats an installation that failed. Storage may be blocked. */
function register(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker
    .register(import.meta.env.LEGACY ? "sw.js?legacy" : "sw.js")
    .catch(() => undefined);
}

/** Asks until the worker answers, each time after a longer wait. */
function askAfter(wait: number): void {
  async function ask(): Promise<void> {
    askAfter(2 * wait + FIRST_WAIT_MS);
    (await register())?.active?.postMessage("keep everything");
  }
  clearTimeout(timer);
  timer = window.setTimeout(() => (window.requestIdleCallback ?? setTimeout)(ask, { timeout: 2000 }), wait);
}

/** For the rules of a game that is fetched on demand, whose files are kept only from now on. */
export function keepOffline(rules: string): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ rules }));
}

export function workOffline(): void {
  // Plain HTTP has no service workers.
  if (import.meta.env.DEV || !navigator.serviceWorker) return;
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = () => {
    clearTimeout(timer);
    isReadyOffline.value = true;
  };
  serviceWorker.oncontrollerchange = () => askAfter(FIRST_WAIT_MS);
  addEventListener("online", () => askAfter(0));
  askAfter(serviceWorker.controller ? 0 : FIRST_WAIT_MS);
  void register();
}
