/** The home screen: the console with the game under way in it, and the shelf of cartridges. */
import { type Child, h } from "../dom.ts";
import { idsOf, read } from "../store/store.ts";
import { button } from "../ui/button.ts";
import { icon, type IconName } from "../ui/icons.ts";
import { lettering } from "../ui/lettering.ts";
import { EDIT, packAddress, playAddress, RUN, runAddress } from "./addresses.ts";
import { openAddDialog } from "./bring.ts";
import { CARRIED, hasCarried } from "./carried.ts";
import { cartridgeView, shellColour } from "./cartridge-view.ts";
import { menu, startAt } from "./page.ts";
import { levelPicture } from "./pictures.ts";
import { currentLevel } from "./progress.ts";
import { confirmRemoval } from "./remove.ts";
import type { Screen } from "./router.ts";
import { runCaption, runUnderWay } from "./run-state.ts";
import { isOwn, levelTitle, loadPack, packTitle, shelfIds, type ShelfPack } from "./shelf.ts";

interface Resume {
  pack: ShelfPack;
  level: number;
  address: string;
  caption: string;
  isNew: boolean;
}

/** What was played last, in a run or a pack; at a first visit, the first cartridge. */
function whereToResume(packs: ShelfPack[]): Resume {
  const byName = (name: string): ShelfPack | undefined => packs.find((pack) => pack.name === name);
  const run = runUnderWay();
  const runPack = run?.isLatest && byName(run.step.pack);
  if (run && runPack && run.step.level <= runPack.keys.length)
    return {
      pack: runPack,
      level: run.step.level,
      address: runAddress(run.number),
      caption: runCaption(run.number),
      isNew: false,
    };
  const played = idsOf("place").map(byName).filter(Boolean).pop();
  const pack = played ?? packs[0];
  const level = currentLevel(pack);
  const caption = `Level ${level} of ${pack.keys.length}`;
  return { pack, level, address: playAddress(pack, level), caption, isNew: !played };
}

function consoleView({ pack, level, address, caption, isNew }: Resume): HTMLElement {
  const picture = levelPicture(pack.cartridge, level, "view");
  return h(
    "section",
    { class: "console", "aria-label": "Now playing" },
    h("p", { class: `console-cartridge ${shellColour(pack)}` }, h("b", {}, packTitle(pack))),
    h(
      "div",
      { class: "console-case" },
      h(
        "div",
        { class: "console-glass", onclick: () => location.assign(address) },
        picture,
        h("p", {}, h("small", {}, caption), h("b", {}, levelTitle(pack, level))),
      ),
      h(
        "div",
        { class: "console-controls" },
        h("span", { class: "console-pad" }),
        startAt(
          h(
            "a",
            { class: "console-button", href: address },
            icon("play"),
            lettering(isNew ? "Play" : "Continue"),
          ),
        ),
      ),
      h(
        "p",
        { class: "console-foot" },
        h("span", { class: "console-key" }, "or press Enter"),
        h("span", { class: "console-speaker" }),
      ),
    ),
  );
}

/** A pack that no longer opens still has its place, so that it can be removed. */
function unreadable(id: string, error: Error): HTMLElement {
  const remove = isOwn(id) && button("Remove", () => confirmRemoval(id), { kind: "small danger" });
  return h(
    "div",
    { class: "cartridge-slot" },
    h("b", {}, read("pack", id) || id),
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
  if (hasCarried() && !location.hash) return `#/play/${CARRIED}`;
  const ids = shelfIds();
  const loaded = await Promise.all(ids.map((id) => loadPack(id).catch((error: Error) => error)));
  const packs = loaded.filter((pack): pack is ShelfPack => !(pack instanceof Error));
  if (packs.length === 0) throw loaded[0];
  const slot = (pack: ShelfPack | Error, index: number): HTMLElement =>
    pack instanceof Error
      ? unreadable(ids[index], pack)
      : h("a", { href: packAddress(pack) }, cartridgeView(pack));
  return menu("", "home", () => [
    consoleView(whereToResume(packs)),
    shelfView([...loaded.map(slot), !SINGLE_FILE && addSlot()]),
  ]);
}
