/** Shows the screen that the address names. */
import { closeDialogs } from "../ui/dialog.tsx";
import { clearNews } from "../ui/toast.ts";
import type { ShelfPack } from "./shelf.ts";

export interface Route {
  /** What follows the screen's name: "#/play/chips/3" has ["chips", "3"]. */
  parts: string[];
  query: URLSearchParams;
}

export interface Screen {
  title: string;
  /** A menu can be drawn again at any time. A game or the editor has the keys and the gamepad to itself. */
  kind: "menu" | "game" | "editor";
  /** The pack that dropped solutions are for. */
  pack?: ShelfPack;
  /** Takes a pack that has just been added to the shelf. Otherwise that pack's page opens. */
  receive?: (pack: ShelfPack) => Promise<void>;
  /** May give a function that cleans up. */
  mount: (root: HTMLElement) => (() => void) | void;
}

/** Loads what a screen needs, while the one before still shows. A string is an address to go to instead. */
export type Prepare = (route: Route) => Promise<Screen | string> | Screen | string;

const root = document.getElementById("app") as HTMLElement;
let find: (name: string) => Prepare;
let failed: (error: unknown) => Screen;
let shown: { screen: Screen; close: (() => void) | void } | undefined;
let requests = 0;

export function currentScreen(): Screen | undefined {
  return shown?.screen;
}

function replaceScreen(screen: Screen): void {
  shown?.close?.();
  shown = undefined;
  root.textContent = "";
  document.title = screen.title ? `${screen.title} · Tilecart` : "Tilecart";
  try {
    shown = { screen, close: screen.mount(root) };
  } catch (error) {
    replaceScreen(failed(error));
  }
}

/** Gives nothing if the player has gone elsewhere in the meantime. */
async function prepare(): Promise<Screen | undefined> {
  const request = ++requests;
  const [path, query] = location.hash.split("?");
  const [, name = "", ...parts] = path.split("/");
  const screen = await (async () => find(name)({ parts, query: new URLSearchParams(query) }))().catch(failed);
  if (request !== requests) return undefined;
  if (typeof screen !== "string") return screen;
  history.replaceState(null, "", screen);
  return prepare();
}

async function show(): Promise<void> {
  const screen = await prepare();
  if (!screen) return;
  closeDialogs();
  clearNews();
  scrollTo(0, 0);
  replaceScreen(screen);
  if (screen.kind !== "menu") return;
  const start = root.querySelector<HTMLElement>("[data-start]") ?? root.querySelector("h1");
  start?.focus({ preventScroll: true });
  if (start?.dataset.start === "centred") start.scrollIntoView({ block: "center" });
}

let showing: Promise<void> = Promise.resolve();

/** The promise ends when the screen shows. */
export function go(address: string): Promise<void> {
  if (address !== location.hash) history.pushState(null, "", address);
  return (showing = show());
}

/** Draws a menu again after what it shows has changed, and keeps the player's place in it. */
export async function refresh(): Promise<void> {
  await showing;
  const screen = shown?.screen.kind === "menu" && (await prepare());
  if (!screen) return;
  const controls = (): HTMLElement[] => Array.from(root.querySelectorAll("h1, a, button, input, select"));
  const focus = controls().indexOf(document.activeElement as HTMLElement);
  const top = scrollY;
  replaceScreen(screen);
  scrollTo(0, top);
  controls()[focus]?.focus({ preventScroll: true });
}

export function startRouter(findScreen: typeof find, failureScreen: typeof failed): void {
  [find, failed] = [findScreen, failureScreen];
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => (showing = show()));
  showing = show();
}
