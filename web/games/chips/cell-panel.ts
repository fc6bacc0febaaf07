/** The cell under the cursor of a Chip's Challenge map: both layers, its monster's turn, and its links. */
import { cellName, isOnMap } from "../../../tools/core/cells.ts";
import { MAX_COUNT } from "../../../tools/core/limits.ts";
import type { ChipsLevel } from "../../../tools/core/pack.ts";
import { paint } from "../../../tools/editor/brush.ts";
import { isSamePoint } from "../../../tools/editor/shapes.ts";
import { isFreeMonster } from "../../../tools/games/chips/editing/brush.ts";
import { setTurn } from "../../../tools/games/chips/editing/places.ts";
import { type Arrow, arrowsOf, isSameArrow, removeArrows } from "../../../tools/games/chips/editing/wires.ts";
import { indexOf } from "../../../tools/games/chips/map.ts";
import { h } from "../../dom.ts";
import type { Desk } from "../../editor/context.ts";
import { liveText, numberField, shownWhen } from "../../editor/controls.ts";
import { button } from "../../ui/button.ts";
import { describeArrow, tileName } from "./names.ts";

const MOST_LISTED = 50;

function layerRow(desk: Desk, layer: "upper" | "lower"): HTMLElement {
  const { bench, hand, pictures } = desk;
  const tile = (): number =>
    (bench.level as ChipsLevel)[layer][indexOf(bench.level as ChipsLevel, hand.cursor)] ?? 0;
  const picture = h("span", { class: "editor-picture" });
  desk.watch(
    () => [tile()],
    () => picture.replaceChildren(pictures.canvas(pictures.ofBrush(bench.level, { tile: tile() }))),
  );
  const put = (): void => bench.setLevel(paint(bench.level, [hand.cursor], { tile: hand.brush.tile }, layer));
  const name = liveText(desk, () => `${layer === "upper" ? "Upper" : "Lower"}: ${tileName(tile())}`, h("p"));
  const putter = button(`Put the chosen tile in the ${layer} layer`, put, {
    icon: "pencil",
    kind: "small square",
  });
  return h("div", { class: "editor-line" }, picture, name, putter);
}

/** Links that touch the cell, then any that lie wholly off the map, which no cell leads to. */
function linkList(desk: Desk): HTMLElement {
  const { bench, hand } = desk;
  const list = h("div", { class: "editor-links" });
  const row = (arrow: Arrow): HTMLElement => {
    const remove = (): void => {
      bench.setLevel(removeArrows(bench.level as ChipsLevel, (other) => isSameArrow(other, arrow)));
      desk.view.canvas.focus();
    };
    const remover = button(`Unlink: ${describeArrow(arrow)}`, remove, {
      icon: "trash",
      kind: "small square danger",
    });
    return h("div", { class: "editor-line" }, h("p", {}, describeArrow(arrow)), remover);
  };
  desk.watch(
    () => [bench.level, hand.cursor],
    () => {
      const all = arrowsOf(bench.level as ChipsLevel);
      const here = all.filter(
        ({ from, to }) => isSamePoint(from, hand.cursor) || isSamePoint(to, hand.cursor),
      );
      const astray = all.filter(({ from, to }) => !isOnMap(bench.level, from) && !isOnMap(bench.level, to));
      list.replaceChildren(
        h("h3", {}, here.length > 0 ? "Links" : "No links"),
        ...here.slice(0, MOST_LISTED).map(row),
        astray.length > 0 ? h("h3", {}, "Links off the map") : "",
        ...astray.slice(0, MOST_LISTED).map(row),
      );
    },
  );
  return list;
}

export function cellPanel(desk: Desk): HTMLElement {
  const { bench, hand } = desk;
  const level = (): ChipsLevel => bench.level as ChipsLevel;
  const turn = {
    get: () => level().monsterOrder.findIndex((cell) => isSamePoint(cell, hand.cursor)) + 1,
    set: (value: number) =>
      bench.setLevel(setTurn(level(), hand.cursor, value), `turn ${cellName(hand.cursor)}`),
  };
  const hasTurn = (): boolean =>
    !level().textRules && (isFreeMonster(level(), indexOf(level(), hand.cursor)) || turn.get() > 0);
  return h(
    "section",
    { class: "editor-panel", "aria-label": "Cell" },
    liveText(desk, () => `Cell ${cellName(hand.cursor)}`, h("h2")),
    layerRow(desk, "upper"),
    layerRow(desk, "lower"),
    shownWhen(
      desk,
      hasTurn,
      numberField(desk, "Place in the monster order (0: stands still)", turn, MAX_COUNT),
    ),
    linkList(desk),
  );
}
