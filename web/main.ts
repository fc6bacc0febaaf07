/** Starts the browser player, as a site or as a single file. */
import "./theme.css";
import "./ui/dialog.css";
import "./shell/menus.css";
import "./shell/levels.css";
import "./shell/home.css";
import "./shell/console.css";
import "./shell/run.css";
import { effect } from "@preact/signals";
import { acceptDropAndPaste } from "./shell/import-files.ts";
import { steerMenus } from "./shell/navigation.ts";
import { workOffline } from "./shell/offline.ts";
import { failureScreen } from "./shell/page.ts";
import { refresh, startRouter } from "./shell/router.ts";
import { findScreen } from "./shell/screens.ts";
import { forgetOwnPacks } from "./shell/shelf.ts";
import { openStore, store } from "./store/browser.ts";
import { topDialog } from "./ui/dialog.tsx";
import { toast } from "./ui/toast.ts";

let pendingRefresh = 0;

/** An import in another tab brings many changes at once. */
function onChange(kind: string): void {
  if (kind === "pack") forgetOwnPacks();
  if (kind === "attempt") return;
  clearTimeout(pendingRefresh);
  pendingRefresh = window.setTimeout(() => topDialog() || refresh(), 100);
}

async function start(): Promise<void> {
  if (!SINGLE_FILE) {
    void workOffline();
    acceptDropAndPaste();
  }
  await openStore();
  store.warning.subscribe((warning) => warning && toast(warning, "error"));
  for (const kind of ["pack", "best"] as const) effect(() => void (store.read(kind), onChange(kind)));
  startRouter(findScreen, failureScreen);
  steerMenus();
}

void start();
