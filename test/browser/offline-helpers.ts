/** Steps for a page with its service worker. */
import { soon } from "./shell-steps.ts";

export async function goOffline(page, server) {
  await server.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** Waits until the browser has installed the host's version, or failed to. */
export async function update(page) {
  const session = await page.context().newCDPSession(page);
  const versions = new Map();
  session.on("ServiceWorker.workerVersionUpdated", (event) => {
    for (const version of event.versions) versions.set(version.versionId, version);
  });
  await session.send("ServiceWorker.enable");
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  async function hasSettled() {
    // Chromium changes over as the old worker stops. Under a debugger it may start that again, and leave it running.
    const having = (wanted) => [...versions.values()].find(({ status }) => status === wanted);
    if (having("installed") && having("activated")?.runningStatus === "running")
      await session.send("ServiceWorker.stopWorker", { versionId: having("activated").versionId });
    return page.evaluate(async () => {
      const { waiting, active } = await navigator.serviceWorker.ready;
      return !waiting && active.state === "activated";
    });
  }
  await soon(hasSettled).toBe(true);
}
