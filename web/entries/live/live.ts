/** The page's side of `serve <folder>`: it fetches each new build, and plays the same inputs on it. */
import { withDebugger } from "../../../tools/debug/debugger.ts";
import { BUILD_PATH, type LiveBuild, received, VERSION_PATH } from "../../../tools/debug/live-build.ts";
import { findByRules } from "../../../tools/game/game.ts";
import { fromBase64 } from "../../../tools/io/base64.ts";
import { decodeCartridge } from "../../../vm/cartridge/sections.ts";
import type { ShelfPack } from "../../model/pack.ts";
import { CARRIED } from "../../model/shelf.ts";
import { app } from "../../screens/app.ts";
import { currentScreen, reopen } from "../../screens/router.ts";
import { LiveModel, LiveProgress } from "./live-progress.ts";
import { clearTraces, isConnected, mountNotices, showError, showTrace } from "./notices.tsx";

/** Asking, unlike a connection that stays open, works for any number of tabs and across a restart. */
const ASK_EVERY_MS = 200;
const RETRY_EVERY_MS = 1000;
const PLAY = `#/play/${CARRIED}`;

let version = "";
let levelFile: string | undefined;
let records: LiveModel | undefined;

async function fetchText(path: string): Promise<string> {
  const response = await fetch(path, { cache: "no-store" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.text();
}

async function fetchNewBuild(): Promise<LiveBuild | undefined> {
  try {
    const latest = await fetchText(VERSION_PATH);
    const build = latest === version ? undefined : JSON.parse(await fetchText(BUILD_PATH));
    version = latest;
    isConnected.value = true;
    return build;
  } catch {
    isConnected.value = false;
    return undefined;
  }
}

/** Levels go by their numbers, so that an attempt outlives a change to its map. */
function packOf(
  { cartridge: bytes, debugInfo, levelFile: file }: NonNullable<LiveBuild["game"]>,
  folderId: string,
): ShelfPack {
  const cartridge = decodeCartridge(fromBase64(bytes));
  if (debugInfo) cartridge.rom = withDebugger(cartridge.rom, received(debugInfo), showTrace);
  return {
    id: CARRIED,
    name: CARRIED,
    game: findByRules(app.games, cartridge.rom.rules),
    cartridge,
    keys: cartridge.levels.map((_, at) => `level-${at + 1}`),
    folder: {
      id: parseInt(folderId, 16),
      levelFile: file ? { name: "the level file", bytes: fromBase64(file) } : undefined,
    },
  };
}

/** `redraw` shows the screen with the new game. */
async function takeGame({ folderId, game }: LiveBuild, redraw: () => Promise<void>): Promise<void> {
  if (!game) return redraw();
  if (folderId !== records?.folderId) await (records = new LiveModel(folderId, app.games)).store.open();
  levelFile = game.levelFile;
  records.keepWin?.();
  clearTraces();
  app.model.shelf.liveBuild.value = new LiveProgress(records, packOf(game, folderId));
  await redraw();
}

async function takeChange(build: LiveBuild): Promise<void> {
  const isNewGame = build.folderId !== records?.folderId;
  // The editor follows the build by itself, and another pack's level has nothing to do with it.
  const { kind, pack } = currentScreen()!;
  const isElsewhere = kind === "editor" || (pack !== undefined && pack.id !== CARRIED);
  // A page that has been waiting for its game keeps the level that its address names.
  const keepsAddress = !isNewGame || (!records && location.hash.startsWith(PLAY));
  const address = keepsAddress ? location.hash : PLAY;
  if (build.game && (isNewGame || !build.error || build.game.levelFile !== levelFile))
    await takeGame(build, async () => (isElsewhere ? undefined : reopen(address)));
}

/** `startRouter` is called once the game is there, or is known not to be. */
export async function followFolder(startRouter: () => Promise<void>): Promise<never> {
  mountNotices();
  const first = await fetchNewBuild();
  await (first ? takeGame(first, startRouter) : startRouter());
  showError(first?.error, !!records);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, isConnected.value ? ASK_EVERY_MS : RETRY_EVERY_MS));
    const build = await fetchNewBuild();
    if (!build) continue;
    await takeChange(build);
    showError(build.error, !!records);
  }
}
