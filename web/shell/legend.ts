/** What a game's tiles mean, from the cartridge's own legend. */
import type { LegendEntry, Rom } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { tileCanvas } from "../ui/paint.ts";

export function legendView({ help, legend, art }: Rom): HTMLElement {
  const picture = (name: string): HTMLElement => tileCanvas(art, art.names.floor ?? 0, art.names[name] ?? 0);
  const entry = ({ pictures, name, text }: LegendEntry): HTMLElement =>
    h(
      "li",
      {},
      h("span", { class: "legend-tiles" }, ...pictures.map(picture)),
      h("b", {}, name),
      h("small", {}, text),
    );
  // It can take the focus so that the keyboard can scroll it in a dialog.
  return h(
    "div",
    { class: "stack" },
    h("p", {}, help),
    h("ul", { class: "legend", tabindex: 0, "aria-label": "Tiles" }, ...legend.map(entry)),
  );
}
