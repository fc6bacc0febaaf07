/** Shows the screen that the address names. */
import type { ShelfPack } from "../model/pack.ts";
import { closeDialogs } from "../ui/dialog.tsx";
import { clearNews } from "../ui/toast.ts";

export interface Route {
  /** What follows the screen's name: "#/play/chips/3" has ["chips", "3"]. */
  parts: string[];
  query: URLSearchParams;
}

export interface Screen {
  title: string;
  /** A game or the editor has the keys and the gamepad to itself. */
  kind: "menu" | "game" | "editor";
  /** The pack that dropped solutions are for. */
  pack?: ShelfPack;
  /** Takes a pack that has just been added to the shelf. Otherwise that pack's page opens. */
  receive?: (pack: ShelfPack) => Promise<void>;
  /** Gives the function that cleans up. */
  mount: (root: HTMLElement) => () => void;
}

/** Loads what a screen needs, while the one before still shows. A string is an address to go to instead. */
export type Prepare = (route: Route) => Promise<Screen | string> | Screen | string;

const root = document.getElementById("app") as HTMLElement;
let find: (name: string) => Prepare;
let failed: (error: unknown) => Screen;
let shown: { screen: Screen; close: () => void } | undefined;
let siteTitle = "";
let requests = 0;
/** Where the player left each entry of the history: how far down, and on which link. */
const places = new Map<number, { top: number; link?: string }>();
let entry = 0;

export function currentScreen(): Screen | undefined {
  return shown?.screen;
}

/** For a screen that has changed what it shows, so that a reload or Back finds it so. */
export function replaceAddress(address: string): void {
  history.replaceState(history.state, "", address);
}

function replaceScreen(screen: Screen): void {
  shown?.close();
  shown = undefined;
  root.textContent = "";
  document.title = screen.title ? `${screen.title} · ${siteTitle}` : siteTitle;
  try {
    shown = { screen, close: screen.mount(root) };
  } catch (error) {
    replaceScreen(failed(error));
  }
}

function linkName(element: Element | null): string | undefined {
  return element instanceof HTMLAnchorElement ? `${element.className} ${element.hash}` : undefined;
}

function takePlace(): void {
  const place = places.get(entry);
  const links = place?.link ? Array.from(root.querySelectorAll("a")) : [];
  const start =
    links.find((link) => linkName(link) === place?.link) ??
    root.querySelector<HTMLElement>("[data-start]") ??
    root.querySelector("h1");
  start?.focus({ preventScroll: true });
  if (place) scrollTo(0, place.top);
  if (start?.dataset.start === "centred") start.scrollIntoView({ block: place ? "nearest" : "center" });
}

async function show(): Promise<void> {
  const request = ++requests;
  const [path, query] = location.hash.split("?");
  const [, name = "", ...parts] = path.split("/");
  const screen = await (async () => find(name)({ parts, query: new URLSearchParams(query) }))().catch(failed);
  // The player may have gone elsewhere in the meantime.
  if (request !== requests) return;
  if (typeof screen === "string") return reopen(screen);
  closeDialogs();
  clearNews();
  if (shown?.screen.kind === "menu")
    places.set(entry, { top: scrollY, link: linkName(document.activeElement) });
  entry = history.state?.entry ?? Math.random();
  history.replaceState({ entry }, "");
  scrollTo(0, 0);
  replaceScreen(screen);
  if (screen.kind === "menu") takePlace();
}

/** Shows a screen in place of this one in the history. */
export function reopen(address: string): Promise<void> {
  history.replaceState(null, "", address);
  return show();
}

/** The promise ends when the screen shows. */
export function go(address: string): Promise<void> {
  if (address !== location.hash) history.pushState(null, "", address);
  return show();
}

export function startRouter(
  findScreen: typeof find,
  failureScreen: typeof failed,
  title: string,
): Promise<void> {
  siteTitle = title;
  [find, failed] = [findScreen, failureScreen];
  history.scrollRestoration = "manual";
  addEventListener("hashchange", show);
  return show();
}
