/** The console on the home screen. It holds the game under way, and its pad flips through the others. */
import { h } from "../dom.ts";
import { levelTitle } from "../play/naming.ts";
import { store } from "../store/browser.ts";
import { icon } from "../ui/icons.ts";
import { lettering } from "../ui/lettering.ts";
import { playAddress, runAddress } from "./addresses.ts";
import { shellColour } from "./cartridge-view.ts";
import { startAt } from "./page.ts";
import { drawNow, levelPicture } from "./pictures.ts";
import { currentLevel, isLocked } from "./progress.ts";
import { runCaption, runUnderWay } from "./run-state.ts";
import { packTitle, type ShelfPack } from "./shelf.ts";

interface Loaded {
  pack: ShelfPack;
  level: number;
  address: string;
  caption: string;
  verb: "Play" | "Continue";
}

function load(pack: ShelfPack, level: number = currentLevel(pack), verb: Loaded["verb"] = "Play"): Loaded {
  return { pack, level, address: playAddress(pack, level), caption: `${level} of ${pack.keys.length}`, verb };
}

/** What was played last, in a run or a pack; at a first visit, the first cartridge. */
function whereToResume(packs: ShelfPack[]): Loaded {
  const byName = (name: string): ShelfPack | undefined => packs.find((pack) => pack.name === name);
  const run = runUnderWay();
  const pack = run?.isLatest && byName(run.step.pack);
  if (run && pack && run.step.level <= pack.keys.length)
    return {
      ...load(pack, run.step.level, "Continue"),
      address: runAddress(run.number),
      caption: runCaption(run.number),
    };
  const played = store.idsOf("place").map(byName).filter(Boolean).pop();
  return played ? load(played, currentLevel(played), "Continue") : load(packs[0]);
}

function nextOpenLevel({ pack, level }: Loaded, by: number): Loaded {
  const count = pack.keys.length;
  do level = ((level - 1 + by + count) % count) + 1;
  while (isLocked(pack, level));
  return load(pack, level);
}

/** The shelf does all this too, so the keyboard and screen readers are spared four more stops. */
function pad(packs: ShelfPack[], loaded: Loaded, show: (loaded: Loaded) => void): HTMLElement {
  const nextPack = (by: number): Loaded =>
    load(packs[(packs.indexOf(loaded.pack) + by + packs.length) % packs.length]);
  const key = (way: "up" | "down" | "left" | "right", title: string, next: () => Loaded): HTMLElement =>
    h("span", { class: way, title, onclick: () => show(next()) }, icon(way));
  return h(
    "span",
    { class: "console-pad", "aria-hidden": "true" },
    key("up", "Previous cartridge", () => nextPack(-1)),
    key("left", "Previous level", () => nextOpenLevel(loaded, -1)),
    key("right", "Next level", () => nextOpenLevel(loaded, 1)),
    key("down", "Next cartridge", () => nextPack(1)),
  );
}

function face({ pack, level, address, caption, verb }: Loaded, keys: HTMLElement): HTMLElement {
  const picture = levelPicture(pack.cartridge, level, "screen");
  drawNow(picture);
  const glass = h(
    "div",
    { class: "console-glass", onclick: () => location.assign(address) },
    picture,
    h("p", {}, h("b", {}, levelTitle(pack, level)), h("small", {}, caption)),
  );
  const start = startAt(h("a", { class: "console-button", href: address }, icon("play"), lettering(verb)));
  const foot = h("small", {}, h("span", { class: "console-key" }, "or press Enter"));
  return h(
    "div",
    { class: "console-case" },
    glass,
    h("div", { class: "console-controls" }, keys, h("div", {}, start, foot)),
  );
}

export function consoleView(packs: ShelfPack[]): HTMLElement {
  const view = h("section", { class: "console", "aria-label": "Now playing" }, h("p"), h("div"));
  let inserted: ShelfPack | undefined;
  function show(loaded: Loaded): void {
    const { pack } = loaded;
    if (pack !== inserted)
      view.children[0].replaceWith(
        h("p", { class: `console-cartridge ${shellColour(pack)}` }, h("b", {}, packTitle(pack))),
      );
    inserted = pack;
    view.children[1].replaceWith(face(loaded, pad(packs, loaded, show)));
  }
  show(whereToResume(packs));
  return view;
}
