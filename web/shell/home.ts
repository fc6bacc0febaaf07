/** The home screen: the console with the game under way in it, and the shelf of cartridges. */
import { type Child, h } from "../dom.ts";
import { store } from "../store/browser.ts";
import { button } from "../ui/button.ts";
import { icon, type IconName } from "../ui/icons.ts";
import { lettering } from "../ui/lettering.ts";
import { EDIT, packAddress, RUN } from "./addresses.ts";
import { cartridgeView } from "./cartridge-view.ts";
import { consoleView } from "./console-view.ts";
import { EMBEDDED, hasEmbedded } from "./embedded-cartridge.ts";
import { openAddDialog } from "./import-files.ts";
import { menu } from "./page.ts";
import { confirmRemoval } from "./remove.ts";
import type { Screen } from "./router.ts";
import { runCaption, runUnderWay } from "./run-state.ts";
import { isOwn, loadPack, shelfIds, type ShelfPack } from "./shelf.ts";

/** A pack that no longer opens still has its place, so that it can be removed. */
function unreadable(id: string, error: Error): HTMLElement {
  const remove = isOwn(id) && button("Remove", () => confirmRemoval(id), { kind: "small danger" });
  return h(
    "div",
    { class: "cartridge-slot" },
    h("b", {}, store.read("pack", id) || id),
    h("small", {}, error.message),
    remove,
  );
}

function addSlot(): HTMLElement {
  return h(
    "button",
    { class: "cartridge-slot", type: "button", onclick: () => openAddDialog() },
    icon("plus"),
    h("b", {}, "Add a pack"),
    h("small", {}, "Drop, pick or paste Sokoban or Chip's Challenge levels"),
  );
}

function activity(address: string, picture: IconName, title: string, text: string): HTMLElement {
  return h(
    "a",
    { class: "activity", href: address },
    icon(picture),
    h("span", {}, h("b", {}, title), h("small", {}, text)),
  );
}

function shelfView(slots: Child[]): HTMLElement {
  const underWay = runUnderWay();
  const run = underWay ? runCaption(underWay.number) : "Line up levels and play them in a row";
  return h(
    "section",
    { class: "library" },
    h("h1", {}, lettering("Cartridges")),
    !SINGLE_FILE &&
      h("p", { class: "muted" }, "Tile puzzles for a little console. Take one down, or bring your own."),
    h("ul", { class: "shelf" }, ...slots.map((slot) => slot && h("li", {}, slot))),
    h(
      "div",
      { class: "activities" },
      activity(RUN, "flag", "Five-level run", run),
      !SINGLE_FILE && activity(EDIT, "pencil", "Make levels", "Draw, test and share your own"),
    ),
  );
}

export async function homeScreen(): Promise<Screen | string> {
  // The bare address of a page that carries a pack plays it.
  if (hasEmbedded() && !location.hash) return `#/play/${EMBEDDED}`;
  const ids = shelfIds();
  const loaded = await Promise.all(ids.map((id) => loadPack(id).catch((error: Error) => error)));
  const packs = loaded.filter((pack): pack is ShelfPack => !(pack instanceof Error));
  if (packs.length === 0) throw loaded[0];
  const slot = (pack: ShelfPack | Error, index: number): HTMLElement =>
    pack instanceof Error
      ? unreadable(ids[index], pack)
      : h("a", { href: packAddress(pack) }, cartridgeView(pack));
  return menu("", "home", () => [
    consoleView(packs),
    shelfView([...loaded.map(slot), !SINGLE_FILE && addSlot()]),
  ]);
}
