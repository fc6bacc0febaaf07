/**
 * Keeps the site for offline use, in one cache for each version. The page is always asked for afresh, so a new
 * version shows at the next visit; assets are named by their content, so a kept one is never stale.
 */
import type { OfflineFile } from "../../tools/packs/listing.ts";

interface Files {
  /** Enough to start. */
  core: string[];
  /** The asset that lists every file. The list is long, and a first load need not pay for it. */
  list: string;
  /** The assets that this version's index.html refers to. */
  namedByPage: string[];
}

/** tools/build/web.ts fills this in. `besidePage` are the files that are not assets, such as the icon. */
declare const SITE: { version: string; besidePage: string[]; modern: Files; legacy: Files };
/** `tilecart site` puts this before the script: the asset that lists the shelf's files. The page names it too. */
declare const SHELF_FILES: string;

// TypeScript cannot load a worker's types beside a page's, so this is the little that is used.
interface WorkerEvent {
  request: Request;
  /** The page may name rules that it has loaded. */
  data?: { rules?: string };
  source: { postMessage: (message: string) => void };
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

/** On a network that neither answers nor fails, the kept page is used after this long. */
const PATIENCE_MS = 4000;
/** Fewer than a browser's six connections, so that the page never waits for one. */
const FETCHES_AT_ONCE = 3;
/** The page's own address, which every other file's begins with. */
const { scope } = worker.registration;
const files = location.search === "?legacy" ? SITE.legacy : SITE.modern;
/** Other sites under the same origin have caches too. */
const PREFIX = `tilecart ${scope} `;
const CACHE = `${PREFIX}${SITE.version} ${SHELF_FILES}`;

const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);
const keptIn = (cacheName: string | undefined, url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName, ignoreVary: true });

/** An asset may come from any version's cache. */
async function kept(url: string): Promise<Response | undefined> {
  return (await keptIn(CACHE, url)) ?? (isAsset(url) ? keptIn(undefined, url) : undefined);
}

/** A host may answer with another version's page, a sign-in page, or its home page for a file that has gone. */
async function belongsToVersion(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (url !== scope) return !response.headers.get("content-type")?.includes("text/html");
  const page = await response.clone().text();
  return [...files.namedByPage, SHELF_FILES].every((name) => page.includes(name));
}

async function put(url: string, response: Response): Promise<void> {
  if (!(await belongsToVersion(url, response))) throw new Error(`${url} is not this version's`);
  await (await caches.open(CACHE)).put(url, response);
}

async function keepFile(url: string): Promise<void> {
  if (await keptIn(CACHE, url)) return;
  const copy = await kept(url);
  if (copy) return put(url, copy);
  const download = async (cache: RequestCache): Promise<void> =>
    put(url, await fetch(url, { cache, priority: "low" }));
  // The browser's own cache has the assets that the page has loaded, but may also hold a wrong answer.
  return isAsset(url) ? download("default").catch(() => download("reload")) : download("no-cache");
}

/** What arrives before a failure stays, so the next try goes on from there. */
async function keep(names: string[]): Promise<void> {
  const waiting = [...names];
  async function takeTurns(): Promise<void> {
    while (waiting.length > 0) await keepFile(scope + waiting.shift());
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, takeTurns));
  // The page comes last, so a cache that has it is one whose installation finished.
  await keepFile(scope);
}

/** An empty entry at this address says that the player uses these rules. Each version takes it over from the last. */
const markOf = (rules: string): string => `${scope}assets/in-use/${rules}`;

async function mark(rules: string): Promise<void> {
  await put(markOf(rules), new Response());
}

async function keepAll(): Promise<void> {
  const names: string[] = [];
  for (const list of [files.list, SHELF_FILES]) {
    await keepFile(scope + list);
    for (const file of (await (await kept(scope + list))!.json()) as OfflineFile[]) {
      if (typeof file === "string") names.push(file);
      else if (await kept(markOf(file[1]))) {
        await mark(file[1]);
        names.push(file[0]);
      }
    }
  }
  await keep(names);
}

/** A first visit takes only the core. A new version takes over only when it is whole. */
async function install(): Promise<void> {
  await (worker.registration.active ? keepAll() : keep(files.core));
  await worker.skipWaiting();
}

/** The last version that was installed stays, for tabs that are still running it. */
async function dropOldVersions(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  let previous: string | undefined;
  for (const name of old) if (await keptIn(name, scope)) previous = name;
  for (const name of old) if (name !== previous) await caches.delete(name);
}

/** Tabs that ask at the same time share one download. */
let keeping: Promise<void> | undefined;

async function keepForPage({ source, data }: WorkerEvent): Promise<void> {
  try {
    if (data?.rules) {
      await mark(data.rules);
      // A download that is under way has passed over their files.
      await keeping;
    }
    await (keeping ??= keepAll().finally(() => (keeping = undefined)));
    source.postMessage("kept");
  } catch {
    // The page asks again later. If the files have gone from the host, there is a newer version.
    worker.registration.update().catch(() => {});
  }
}

async function answer(event: WorkerEvent, url: string): Promise<Response> {
  const copy = await kept(url).catch(() => undefined);
  if (copy && isAsset(url)) return copy;
  const fresh = fetch(event.request, isAsset(url) ? undefined : { cache: "no-cache" }).then((response) => {
    event.waitUntil(put(url, response.clone()).catch(() => {}));
    return response.status >= 500 && copy ? copy : response;
  });
  if (!copy) return fresh;
  // This computer's own server may be slow, but the pack it serves may be another by now.
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const late = new Promise<Response>((resolve) => isLocal || setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOldVersions().then(() => worker.clients.claim())),
);
worker.addEventListener("message", (event) => event.waitUntil(keepForPage(event)));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const isOurs = url === scope || isAsset(url) || SITE.besidePage.some((name) => scope + name === url);
  if (event.request.method === "GET" && isOurs) event.respondWith(answer(event, url));
});
