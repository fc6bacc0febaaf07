/** Chip's Challenge in the editor. */
import { TICKS_PER_SECOND } from "../../../roms/chips/layout.ts";
import { Tile } from "../../../roms/chips/tiles.ts";
import { ALL_LAYERS } from "../../../tools/editor/model.ts";
import type { ChipsLayer } from "../../../tools/games/chips/editing/brush.ts";
import { WireTool } from "../../../tools/games/chips/editing/wire-tool.ts";
import type { ChipsLevel } from "../../../tools/games/chips/level.ts";
import { h } from "../../dom.ts";
import { EditorContext } from "../../editor/context.ts";
import { commandButton, shownWhen } from "../../editor/controls.ts";
import type { GameEditor } from "../../editor/game-editor.ts";
import { toast } from "../../ui/toast.ts";
import { cellPanel } from "./cell-panel.ts";
import { type ChipsEditorContext, chipsFields, passwordFields, ruleFields } from "./fields.ts";
import { brushName, describeCell, TRAVELS, WIRE_TARGETS } from "./names.ts";
import { drawNumbers, drawWires } from "./overlay.ts";
import { ChipsPalette } from "./palette.ts";
import { ChipsPictures } from "./pictures.ts";
import { CHIPS_GROUPS } from "./swatches.ts";

function advice({ pending }: WireTool): string {
  if (!pending) return "Point at a button, a clone machine or a teleport.";
  if (pending.kind === "teleportLinks") return `Where does travel ${TRAVELS[pending.slot]} lead?`;
  return `Now point at ${WIRE_TARGETS[pending.kind]}.`;
}

function travelChoice(editor: EditorContext, wires: WireTool): HTMLElement {
  const travels = TRAVELS.map((travel, slot) => {
    const run = (): void => {
      if (wires.pending) wires.pending.slot = slot;
      editor.refresh();
    };
    const pressed = (): boolean => wires.pending?.slot === slot;
    return commandButton(editor, { label: `Travel ${travel}`, icon: travel, run, pressed }, "small square");
  });
  return shownWhen(
    editor,
    () => wires.pending?.kind === "teleportLinks",
    h("div", { class: "editor-group" }, ...travels),
  );
}

export const chipsEditor: GameEditor = {
  about: "Chips, keys, monsters and machines.",
  open(editor: ChipsEditorContext) {
    const pictures = new ChipsPictures(editor.pictures, editor.doc.runner);
    const palette = new ChipsPalette(editor, pictures);
    const wires = new WireTool(editor.doc);
    wires.onMiss = () =>
      toast(
        wires.pending
          ? advice(wires)
          : "Links start at red, brown and blue buttons, clone machines and teleports.",
      );
    return {
      palette: CHIPS_GROUPS,
      firstBrush: { tile: Tile.Wall },
      brushName,
      describeCell,
      looksOf: (level: ChipsLevel, layer: ChipsLayer) => pictures.ofLevel(level, layer),
      lookOf: (brush) => pictures.ofBrush(brush),
      richPalette: palette,
      tool: {
        label: "Link",
        icon: "wire",
        key: "K",
        tool: wires,
        advice: () => advice(wires),
        options: () => travelChoice(editor, wires),
      },
      layers: [
        [ALL_LAYERS, "Both layers"],
        ["upper", "Upper layer"],
        ["lower", "Lower layer"],
      ],
      commands: [{ label: "Turn the tile", keys: ["T"], run: () => palette.turn() }],
      drawOverlay(overlay, level: ChipsLevel, visible) {
        if (editor.tools.layer === ALL_LAYERS) drawNumbers(overlay, level, visible);
        drawWires(overlay, level, editor, wires);
      },
      describeLength: (ticks) => `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`,
      levelFields: () => chipsFields(editor),
      levelDetails: { heading: "Credits and rules", fields: () => ruleFields(editor) },
      packDetails: { heading: "Credits and passwords", fields: () => passwordFields(editor) },
      panels: () => ({ Cell: cellPanel(editor) }),
    };
  },
};
