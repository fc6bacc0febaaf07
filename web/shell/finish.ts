/** The screen at the end of a pack or a run. */
import type { Rom } from "../../vm/types.ts";
import { type Child, h } from "../dom.ts";
import { lettering } from "../ui/lettering.ts";
import { tileCanvas } from "../ui/paint.ts";
import { PLASTICS } from "./cartridge-view.ts";
import { heading, menu } from "./page.ts";
import type { Screen } from "./router.ts";

const CONFETTI = 28;

function confetti(): HTMLElement {
  const piece = (_: unknown, index: number): HTMLElement => {
    const element = h("i", { class: `plastic-${index % PLASTICS}` });
    element.style.setProperty("--x", `${((index * 37) % 100) - 50}`);
    element.style.setProperty("--y", `${((index * index * 13) % 41) - 20}`);
    return element;
  };
  return h("span", { class: "confetti" }, ...Array.from({ length: CONFETTI }, piece));
}

export function finishScreen(title: string, { legend, art }: Rom, content: () => Child[]): Screen {
  // A legend starts with the player.
  const hero = art.names[legend[0]?.pictures[0]];
  return menu(title, "finish", () => [
    h("div", { class: "finish-stage" }, confetti(), hero !== undefined && tileCanvas(art, hero)),
    heading(lettering(title)),
    ...content(),
  ]);
}
