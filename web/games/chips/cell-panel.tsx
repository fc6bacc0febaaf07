/** The cell under the cursor of a Chip's Challenge map: both layers, its monster's turn, and its wires. */
import type { JSX } from "preact";
import { cellName, indexOf, isOnMap } from "../../../tools/game/cells.ts";
import { isSamePoint } from "../../../tools/game/editing/shapes.ts";
import { isFreeMonster, paintChips } from "../../../tools/games/chips/editing/brush.ts";
import { setTurn } from "../../../tools/games/chips/editing/places.ts";
import {
  isSameWire,
  type ListedWire,
  removeWires,
  wiresOf,
} from "../../../tools/games/chips/editing/wires.ts";
import { MAX_COUNT } from "../../../tools/io/limits.ts";
import { BrushPicture } from "../../screens/editor/controls.tsx";
import { Button, NumberField } from "../../ui/widgets.tsx";
import type { ChipsProps } from "./fields.tsx";
import { describeWire, tileName } from "./names.ts";

const MOST_LISTED = 50;

function LayerLine({ editor, layer }: ChipsProps & { layer: "upper" | "lower" }): JSX.Element {
  const { doc, tools } = editor;
  const tile = doc.level[layer][indexOf(doc.level, tools.cursor.value)] ?? 0;
  const put = (): void =>
    doc.setLevel(paintChips(doc.level, [tools.cursor.value], { tile: tools.brush.value.tile }, layer));
  return (
    <div class="editor-line">
      <BrushPicture editor={editor} brush={{ tile }} />
      <p>{`${layer === "upper" ? "Upper" : "Lower"}: ${tileName(tile)}`}</p>
      <Button
        label={`Put the chosen tile in the ${layer} layer`}
        icon="pencil"
        kind="small square"
        run={put}
      />
    </div>
  );
}

export function CellPanel({ editor }: ChipsProps): JSX.Element {
  const { doc, tools, view } = editor;
  const [level, cell] = [doc.level, tools.cursor.value];
  const turn = level.monsterOrder.findIndex((other) => isSamePoint(other, cell)) + 1;
  const wires = wiresOf(level);
  const here = wires.filter(({ from, to }) => isSamePoint(from, cell) || isSamePoint(to, cell));
  // No cell leads to these.
  const astray = wires.filter(({ from, to }) => !isOnMap(level, from) && !isOnMap(level, to));
  const wireLine = (wire: ListedWire): JSX.Element => {
    const remove = (): void => {
      doc.setLevel(removeWires(doc.level, (other) => isSameWire(other, wire)));
      view.canvas.focus();
    };
    return (
      <div class="editor-line">
        <p>{describeWire(wire)}</p>
        <Button
          label={`Unlink: ${describeWire(wire)}`}
          icon="trash"
          kind="small square danger"
          run={remove}
        />
      </div>
    );
  };
  return (
    <>
      <h2>Cell {cellName(cell)}</h2>
      <LayerLine editor={editor} layer="upper" />
      <LayerLine editor={editor} layer="lower" />
      {!level.textRules && (turn > 0 || isFreeMonster(level, indexOf(level, cell))) && (
        <NumberField
          label="Place in the monster order (0: stands still)"
          most={MAX_COUNT}
          value={turn}
          set={(place) => doc.setLevel(setTurn(doc.level, cell, place), `turn ${cellName(cell)}`)}
        />
      )}
      <h3>{here.length > 0 ? "Links" : "No links"}</h3>
      {here.slice(0, MOST_LISTED).map(wireLine)}
      {astray.length > 0 && <h3>Links off the map</h3>}
      {astray.slice(0, MOST_LISTED).map(wireLine)}
    </>
  );
}
