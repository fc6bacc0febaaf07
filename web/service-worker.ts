/**
 * Keeps the site for offline use. The page is always asked for afresh, so a new version shows at the next
 * visit; assets are named by their content, so a kept one is never stale.
 */

interface Files {
  /** Enough to play. */
  core: string[];
  extras: string[];
}

/** tools/build/web.ts fills this in. */
declare const SITE: { version: string; modern: Files; legacy: Files };

// TypeScript cannot load a worker's types beside a page's, so this is the little that is used.
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

/** On a network that neither answers nor fails, the kept page is used after this long. */
const PATIENCE_MS = 4000;
const { scope } = worker.registration;
const files = location.search === "?legacy" ? SITE.legacy : SITE.modern;
/** Other sites under the same origin have caches too. */
const PREFIX = `tilecart ${scope} `;
const CACHE = PREFIX + SITE.version;

const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);

async function kept(url: string): Promise<Response | undefined> {
  const own = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  return own ?? (isAsset(url) ? caches.match(url, { ignoreVary: true }) : undefined);
}

async function keep(names: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const url of names.map((name) => scope + name)) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    const response =
      (await kept(url)) ?? (await fetch(url, { cache: isAsset(url) ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    await cache.put(url, response);
  }
}

/** The version before stays, for tabs that are still running it. */
async function dropOldVersions(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  for (const name of old.slice(0, -1)) await caches.delete(name);
}

async function answer(event: WorkerEvent, url: string): Promise<Response> {
  const copy = await kept(url).catch(() => undefined);
  if (copy && isAsset(url)) return copy;
  const fresh = fetch(event.request, isAsset(url) ? undefined : { cache: "no-cache" }).then((response) => {
    const clone = response.ok && response.clone();
    if (clone)
      event.waitUntil(
        caches
          .open(CACHE)
          .then((cache) => cache.put(url, clone))
          .catch(() => {}),
      );
    return response.status >= 500 && copy ? copy : response;
  });
  if (!copy) return fresh;
  // This computer's own server may be slow, but the pack it serves may be another by now.
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const late = new Promise<Response>((resolve) => isLocal || setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(keep(files.core).then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOldVersions().then(() => worker.clients.claim())),
);
worker.addEventListener("message", (event) => event.waitUntil(keep(files.extras).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const isOurs = isAsset(url) || files.core.some((name) => scope + name === url);
  if (event.request.method === "GET" && isOurs) event.respondWith(answer(event, url));
});
