/** The dialog that changes a map's size. */
import { resize, usedArea } from "../../../tools/editor/region.ts";
import { MAX_SIDE } from "../../../tools/io/limits.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/widgets.tsx";
import type { EditorContext } from "./context.ts";

// prettier-ignore
const ANCHORS = [
  "Top left", "Top", "Top right", "Left", "Centre", "Right", "Bottom left", "Bottom", "Bottom right",
];

export function openResizeDialog({ doc }: EditorContext): void {
  const { level } = doc;
  const inputs = (type: string): HTMLInputElement[] =>
    [...dialog.element.querySelectorAll("input")].filter((input) => input.type === type);
  const apply = (): boolean => {
    const sides = inputs("number");
    if (!sides.every((side) => side.reportValidity())) return false;
    const [width, height] = sides.map(({ value }) => Number(value));
    const anchor = inputs("radio").findIndex(({ checked }) => checked);
    const x = Math.trunc(((level.width - width) * (anchor % 3)) / 2) || 0;
    const y = Math.trunc(((level.height - height) * Math.floor(anchor / 3)) / 2) || 0;
    doc.setLevel(resize(doc.model, level, { x, y, width, height }));
    return true;
  };
  const sideFields = Object.entries({ Width: level.width, Height: level.height }).map(([label, value]) => (
    <Field key={label} label={label}>
      <input type="number" min={1} max={MAX_SIDE} required defaultValue={value} inputmode="numeric" />
    </Field>
  ));
  const dialog = openDialog({
    title: "Resize the map",
    body: (
      <>
        <div class="pair">{sideFields}</div>
        <div class="field">
          <span>Keep the map at the</span>
          <div class="editor-anchors" role="radiogroup" aria-label="Keep the map at the">
            {ANCHORS.map((name, index) => (
              <input key={name} type="radio" name="anchor" aria-label={name} defaultChecked={index === 0} />
            ))}
          </div>
        </div>
      </>
    ),
    actions: [
      {
        label: "Trim empty edges",
        run: () => doc.setLevel(resize(doc.model, level, usedArea(doc.model, level))),
      },
      { label: "Resize", kind: "primary", run: apply },
    ],
  });
  inputs("number")[0].select();
}
