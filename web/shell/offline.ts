/** Starts the service worker that keeps the site for offline use. */

/** Until then the network belongs to what the player is waiting for. */
const AFTER_PLAY_BEGINS_MS = 4000;
/** For a visitor who only looks around. */
const AFTER_ARRIVAL_MS = 60_000;

let hasWorker = false;

function keepExtras(delay: number): void {
  if (!hasWorker) return;
  const ask = async (): Promise<void> =>
    (await navigator.serviceWorker.ready).active?.postMessage("keep everything");
  setTimeout(() => (window.requestIdleCallback ?? setTimeout)(ask, { timeout: 2000 }), delay);
}

/** The editor, the converter and the like are fetched only once play is under way. */
export function keepExtrasSoon(): void {
  keepExtras(AFTER_PLAY_BEGINS_MS);
}

export async function workOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    hasWorker = "serviceWorker" in navigator;
    keepExtras(AFTER_ARRIVAL_MS);
    // A new version starts with only its core.
    if (navigator.serviceWorker.controller)
      navigator.serviceWorker.addEventListener("controllerchange", () => keepExtras(0));
    await navigator.serviceWorker.register(import.meta.env.LEGACY ? "sw.js?legacy" : "sw.js");
  } catch {
    // Plain HTTP, or blocked storage. The site still works online.
    hasWorker = false;
  }
}
