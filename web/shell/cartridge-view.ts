/** A pack as a plastic cartridge with a paper label. */
import { h } from "../dom.ts";
import { levelPicture } from "./pictures.ts";
import { currentLevel, solvedCount } from "./progress.ts";
import { packTitle, shelfIds, type ShelfPack } from "./shelf.ts";

export const PLASTICS = 8;

/** The class of a pack's plastic. Neighbours on the shelf differ. */
export function shellColour({ id }: ShelfPack): string {
  return `plastic-${shelfIds().indexOf(id) % PLASTICS}`;
}

function progressBar(done: number, all: number): HTMLElement {
  const bar = h("span", { class: "progress" });
  bar.style.setProperty("--done", `${(100 * done) / all}%`);
  return bar;
}

export function describeProgress(done: number, all: number): string {
  return `${done.toLocaleString("en")} of ${all.toLocaleString("en")} solved`;
}

export function cartridgeView(pack: ShelfPack): HTMLElement {
  const [done, all] = [solvedCount(pack), pack.keys.length];
  return h(
    "span",
    { class: `cartridge ${shellColour(pack)}` },
    h(
      "span",
      { class: "cartridge-label" },
      levelPicture(pack.cartridge, currentLevel(pack), "view"),
      h("b", {}, packTitle(pack)),
      h("small", {}, pack.cartridge.rom.name),
      progressBar(done, all),
      h("small", {}, describeProgress(done, all)),
    ),
  );
}
