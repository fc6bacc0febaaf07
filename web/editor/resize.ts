/** The dialog that changes a map's size. */
import { MAX_SIDE } from "../../tools/core/limits.ts";
import { resize, usedArea } from "../../tools/editor/region.ts";
import { h } from "../dom.ts";
import { openDialog } from "../ui/dialog.tsx";
import type { EditorContext } from "./context.ts";
import { labelled } from "./controls.ts";

// prettier-ignore
const ANCHORS = [
  "Top left", "Top", "Top right", "Left", "Centre", "Right", "Bottom left", "Bottom", "Bottom right",
];

export function openResizeDialog({ doc }: EditorContext): void {
  const { level } = doc;
  const sides = [level.width, level.height].map((value) =>
    h("input", { type: "number", min: 1, max: MAX_SIDE, required: true, value, inputmode: "numeric" }),
  );
  const anchors = ANCHORS.map((name, index) =>
    h("input", { type: "radio", name: "anchor", "aria-label": name, checked: index === 0 }),
  );
  const apply = (): boolean => {
    if (!sides.every((side) => side.reportValidity())) return false;
    const [width, height] = sides.map(({ value }) => Number(value));
    const anchor = anchors.findIndex(({ checked }) => checked);
    const x = Math.trunc(((level.width - width) * (anchor % 3)) / 2) || 0;
    const y = Math.trunc(((level.height - height) * Math.floor(anchor / 3)) / 2) || 0;
    doc.setLevel(resize(doc.model, level, { x, y, width, height }));
    return true;
  };
  const grid = h(
    "div",
    { class: "editor-anchors", role: "radiogroup", "aria-label": "Keep the map at the" },
    ...anchors,
  );
  openDialog({
    title: "Resize the map",
    body: [
      h("div", { class: "editor-pair" }, labelled("Width", sides[0]), labelled("Height", sides[1])),
      h("div", { class: "field" }, h("span", {}, "Keep the map at the"), grid),
    ],
    actions: [
      {
        label: "Trim empty edges",
        run: () => doc.setLevel(resize(doc.model, level, usedArea(doc.model, level))),
      },
      { label: "Resize", kind: "primary", run: apply },
    ],
  });
  sides[0].select();
}
