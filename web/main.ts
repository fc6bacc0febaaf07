/** Starts the browser player, as a site or as a single file. */
import "./theme.css";
import "./ui/dialog.css";
import "./shell/menus.css";
import "./shell/legend.css";
import "./shell/levels.css";
import "./shell/home.css";
import "./shell/console.css";
import { acceptDropAndPaste } from "./shell/import-files.tsx";
import { steerMenus } from "./shell/navigation.ts";
import { workOffline } from "./shell/offline.ts";
import { failureScreen } from "./shell/page.tsx";
import { currentScreen, startRouter } from "./shell/router.ts";
import { findScreen } from "./shell/screens.ts";
import { openStore, store } from "./store/browser.ts";
import { followTilesets } from "./tileset/follow.ts";
import { ignoreSecondClicks } from "./ui/double-click.ts";
import { explainFailedLoads } from "./ui/failed-load.tsx";
import { addLettering } from "./ui/lettering.ts";
import { placeToasts, toast } from "./ui/toast.ts";

async function start(): Promise<void> {
  addLettering();
  placeToasts();
  const isLive = !SINGLE_FILE && document.getElementById("live") !== null;
  if (!SINGLE_FILE) {
    if (!isLive) workOffline();
    explainFailedLoads(store.warning);
    acceptDropAndPaste();
  }
  await openStore();
  if (!SINGLE_FILE) await followTilesets();
  store.warning.subscribe((warning) => warning && toast(warning, "error"));
  const route = (): Promise<void> => startRouter(findScreen, failureScreen);
  if (isLive) void import("./live/live.ts").then(({ followFolder }) => followFolder(route), route);
  else void route();
  steerMenus(window, store.settings, () => currentScreen()?.kind === "menu");
  ignoreSecondClicks(document.documentElement);
}

void start();
