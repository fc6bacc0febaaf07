/** The site's entry point. */
import "./theme.css";
import { decodeCartridge } from "../vm/cartridge.ts";
import { carriedCartridge } from "./carried.ts";
import { loadGame } from "./roms.ts";

const modules = import.meta.glob([
  "./play/mount.ts",
  "./play/settings.ts",
  "./editor/mount.ts",
  "./share/link.ts",
]);
// oxlint-disable-next-line
const load = (path: string): Promise<any> => modules[path]();
const root = document.getElementById("app") as HTMLElement;
let screen: { close: () => void } | undefined;

async function show(): Promise<void> {
  const [path, query] = location.hash.split("?");
  const [, page, pack, level = "1"] = path.split("/");
  const settings = (await load("./play/settings.ts")).DEFAULT_SETTINGS;
  screen?.close();
  if (page === "edit") {
    const options = { settings, onSettings() {}, onExit() {}, async addToShelf() {} };
    screen = (await load("./editor/mount.ts")).mountEditor(root, options);
  } else if (page === "share") {
    const { cartridge, replay } = await (
      await load("./share/link.ts")
    ).readShareLink(path.slice("#/share/".length));
    screen = (await load("./play/mount.ts")).mountPlay(root, {
      cartridge,
      level: 1,
      settings,
      watch: replay,
    });
  } else {
    const carried = carriedCartridge();
    const rules = pack === "chips" ? (query === "rules=lynx" ? "lynx" : "ms") : "sokoban";
    const cartridge = carried ? decodeCartridge(carried) : await loadGame(rules);
    screen = (await load("./play/mount.ts")).mountPlay(root, { cartridge, level: Number(level), settings });
  }
}

addEventListener("hashchange", show);
void show();
