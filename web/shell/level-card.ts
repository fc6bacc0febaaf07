/** Levels as cards with a picture, in pages of a size that any browser handles. */
import { type Child, h } from "../dom.ts";
import { levelTitle } from "../play/naming.ts";
import { button } from "../ui/button.ts";
import { icon } from "../ui/icons.ts";
import { levelPicture } from "./pictures.ts";
import type { ShelfPack } from "./shelf.ts";

const PAGE_SIZE = 200;

export interface CardState {
  /** Shown on the picture. */
  number: number;
  mark?: "solved" | "locked";
  note?: string;
}

export function cardContent(pack: ShelfPack, level: number, { number, mark, note }: CardState): Child[] {
  return [
    h(
      "span",
      { class: `level-picture ${mark ?? ""}` },
      levelPicture(pack.cartridge, level, "map"),
      h("span", { class: "level-number" }, `${number} `),
      mark && icon(mark === "solved" ? "check" : "lock"),
    ),
    h("b", {}, levelTitle(pack, level)),
    mark && h("span", { class: "visually-hidden" }, `, ${mark} `),
    note && h("small", {}, note),
  ];
}

function pageOf(level: number, count: number): [number, number] {
  const first = level - ((level - 1) % PAGE_SIZE);
  return [first, Math.min(count, first + PAGE_SIZE - 1)];
}

/** The page that has `level`. */
export function levelGrid(count: number, level: number, card: (level: number) => HTMLElement): HTMLElement {
  const [first, last] = pageOf(level, count);
  const items = Array.from({ length: last - first + 1 }, (_, index) => h("li", {}, card(first + index)));
  return h("ul", { class: "level-grid" }, ...items);
}

/** Turns pages round in a ring, so that neither button is ever dead. */
export function pager(count: number, level: number, turnTo: (level: number) => void): Child {
  const [first, last] = pageOf(level, count);
  return (
    count > PAGE_SIZE &&
    h(
      "div",
      { class: "row pager" },
      button("Earlier levels", () => turnTo(pageOf(first - 1 || count, count)[0]), {
        icon: "left",
        kind: "square",
      }),
      `${first}–${last} of ${count}`,
      button("Later levels", () => turnTo((last % count) + 1), { icon: "right", kind: "square" }),
    )
  );
}
