/** The cell under the cursor of a Chip's Challenge map: both layers, its monster's turn, and its wires. */
import { cellName, indexOf, isOnMap } from "../../../tools/core/cells.ts";
import { MAX_COUNT } from "../../../tools/core/limits.ts";
import { isSamePoint } from "../../../tools/editor/shapes.ts";
import { isFreeMonster, paintChips } from "../../../tools/games/chips/editing/brush.ts";
import { setTurn } from "../../../tools/games/chips/editing/places.ts";
import {
  isSameWire,
  type ListedWire,
  removeWires,
  wiresOf,
} from "../../../tools/games/chips/editing/wires.ts";
import type { ChipsLevel } from "../../../tools/games/chips/level.ts";
import { h } from "../../dom.ts";
import { liveText, numberField, shownWhen } from "../../editor/controls.ts";
import { button } from "../../ui/button.ts";
import type { ChipsEditorContext } from "./fields.ts";
import { describeWire, tileName } from "./names.ts";

const MOST_LISTED = 50;

function layerRow(editor: ChipsEditorContext, layer: "upper" | "lower"): HTMLElement {
  const { doc, tools, pictures } = editor;
  const tile = (): number => doc.level[layer][indexOf(doc.level, tools.cursor)] ?? 0;
  const picture = h("span", { class: "editor-picture" });
  editor.watch(
    () => [tile()],
    () => picture.replaceChildren(pictures.canvas(editor.parts.lookOf({ tile: tile() }))),
  );
  const put = (): void =>
    doc.setLevel(paintChips(doc.level, [tools.cursor], { tile: tools.brush.tile }, layer));
  const name = liveText(
    editor,
    () => `${layer === "upper" ? "Upper" : "Lower"}: ${tileName(tile())}`,
    h("p"),
  );
  const putter = button(`Put the chosen tile in the ${layer} layer`, put, {
    icon: "pencil",
    kind: "small square",
  });
  return h("div", { class: "editor-line" }, picture, name, putter);
}

/** Wires that touch the cell, then any that lie wholly off the map, which no cell leads to. */
function wireList(editor: ChipsEditorContext): HTMLElement {
  const { doc, tools } = editor;
  const list = h("div", { class: "editor-links" });
  const row = (wire: ListedWire): HTMLElement => {
    const remove = (): void => {
      doc.setLevel(removeWires(doc.level, (other) => isSameWire(other, wire)));
      editor.view.canvas.focus();
    };
    const remover = button(`Unlink: ${describeWire(wire)}`, remove, {
      icon: "trash",
      kind: "small square danger",
    });
    return h("div", { class: "editor-line" }, h("p", {}, describeWire(wire)), remover);
  };
  editor.watch(
    () => [doc.level, tools.cursor],
    () => {
      const all = wiresOf(doc.level);
      const here = all.filter(
        ({ from, to }) => isSamePoint(from, tools.cursor) || isSamePoint(to, tools.cursor),
      );
      const astray = all.filter(({ from, to }) => !isOnMap(doc.level, from) && !isOnMap(doc.level, to));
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

export function cellPanel(editor: ChipsEditorContext): HTMLElement {
  const { doc, tools } = editor;
  const level = (): ChipsLevel => doc.level;
  const turn = {
    get: () => level().monsterOrder.findIndex((cell) => isSamePoint(cell, tools.cursor)) + 1,
    set: (value: number) =>
      doc.setLevel(setTurn(level(), tools.cursor, value), `turn ${cellName(tools.cursor)}`),
  };
  const hasTurn = (): boolean =>
    !level().textRules && (isFreeMonster(level(), indexOf(level(), tools.cursor)) || turn.get() > 0);
  return h(
    "section",
    { class: "editor-panel", "aria-label": "Cell" },
    liveText(editor, () => `Cell ${cellName(tools.cursor)}`, h("h2")),
    layerRow(editor, "upper"),
    layerRow(editor, "lower"),
    shownWhen(
      editor,
      hasTurn,
      numberField(editor, "Place in the monster order (0: stands still)", turn, MAX_COUNT),
    ),
    wireList(editor),
  );
}
