/** What the site and a single-file game both do as they start. */
import "../ui/theme.css";
import "../ui/dialog.css";
import "../screens/menus.css";
import "../screens/play/dialogs/legend.css";
import "../screens/pack/levels.css";
import "../screens/home/home.css";
import "../screens/home/console.css";
import { fromBase64 } from "../../tools/io/base64.ts";
import { PAGE_GAMES } from "../games/index.ts";
import { Model } from "../model/model.ts";
import type { Referee } from "../model/referee.ts";
import type { ShelfSources } from "../model/shelf.ts";
import { PATIENCE_MS } from "../model/store/backend.ts";
import { indexedDbBackend } from "../model/store/indexed-db.ts";
import { migrated } from "../model/store/migrate.ts";
import { merge, STORE_VERSION, type StoreRecord } from "../model/store/records.ts";
import { Store } from "../model/store/store.ts";
import { type App, setApp, siteTitle } from "../screens/app.ts";
import { failureScreen } from "../screens/frame.tsx";
import { currentScreen, startRouter } from "../screens/router.ts";
import { findScreen } from "../screens/routes.ts";
import { ignoreSecondClicks } from "../ui/double-click.ts";
import { addLettering } from "../ui/lettering.ts";
import { steerMenus } from "../ui/navigation.ts";
import { placeToasts, toast } from "../ui/toast.ts";

/** The journal is in localStorage, which unlike IndexedDB can still be written while the page closes. */
const journalName = (version: number, site: string): string => `tilecart-unsaved-${version}${site}`;

function writeJournal({ unsaved, failure }: Store, site: string): void {
  if (unsaved.size === 0 || failure.peek() === "newer") return;
  try {
    const name = journalName(STORE_VERSION, site);
    const journal = new Map<string, StoreRecord>(JSON.parse(localStorage.getItem(name) ?? "[]"));
    for (const [key, record] of unsaved) journal.set(key, merge(journal.get(key), record));
    localStorage.setItem(name, JSON.stringify([...journal]));
  } catch {
    // The journal is only a second chance for writes that are already under way.
  }
}

function readJournal(store: Store, name: string): void {
  try {
    const journal = localStorage.getItem(name) ?? "[]";
    localStorage.removeItem(name);
    for (const [key, record] of migrated(JSON.parse(journal))) void store.offer(key, record);
  } catch {
    // Without localStorage there is no journal.
  }
}

async function openStore(site: string): Promise<Store> {
  const backend = indexedDbBackend(site);
  let isLeaving = false;
  const store: Store = new Store({
    ...backend,
    updateRecords(changes) {
      if (isLeaving) writeJournal(store, site);
      return backend.updateRecords(changes);
    },
  });
  const setLeaving = (now: boolean): void => void ((isLeaving = now) && writeJournal(store, site));
  addEventListener("pagehide", () => setLeaving(true));
  addEventListener("pageshow", () => setLeaving(false));
  document.addEventListener("visibilitychange", () => setLeaving(document.hidden));
  // Some browsers never answer. If the answer is only late, it is merged when it comes.
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true));
  if (await Promise.race([store.open(), late])) store.fail("blocked");
  if (store.failure.peek() === "newer") return store;
  for (let version = 1; version <= STORE_VERSION; version++) readJournal(store, journalName(version, site));
  return store;
}

/** Gets everything ready for the first screen. */
export async function start(
  given: Omit<App, "model" | "games">,
  sources: ShelfSources = {},
  judge?: Referee,
): Promise<Model> {
  addLettering();
  placeToasts();
  const cartridge = document.getElementById("cartridge");
  const carried = cartridge ? () => fromBase64(cartridge.textContent) : undefined;
  const hasOwnStore = given.listing && !given.listing.sharedStorage;
  const store = await openStore(hasOwnStore ? ` ${new URL(".", location.href).pathname}` : "");
  const model = new Model(store, PAGE_GAMES, { ...sources, carried }, judge);
  setApp({ ...given, model, games: PAGE_GAMES });
  model.store.warning.subscribe((warning) => warning && toast(warning, "error"));
  addEventListener("beforeunload", (event) => {
    if (model.drafts.unstored.size === 0) return;
    event.preventDefault();
    event.returnValue = true;
  });
  steerMenus(window, model.settings, given.parts.audio, () => currentScreen()?.kind === "menu");
  ignoreSecondClicks(document.documentElement);
  return model;
}

export function showFirstScreen(): Promise<void> {
  return startRouter(findScreen, failureScreen, siteTitle());
}
