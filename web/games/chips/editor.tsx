/** Chip's Challenge in the editor. */
import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../roms/chips/layout.ts";
import { Tile } from "../../../roms/chips/tiles.ts";
import { ALL_LAYERS } from "../../../tools/game/editing/model.ts";
import type { ChipsLayer } from "../../../tools/games/chips/editing/brush.ts";
import type { ChipsLevel } from "../../../tools/games/chips/level.ts";
import { CommandButtons } from "../../screens/editor/controls.tsx";
import type { GameEditor } from "../../screens/editor/game-editor.ts";
import { toast } from "../../ui/toast.ts";
import { CellPanel } from "./cell-panel.tsx";
import { type ChipsEditorContext, LevelFields, PasswordFields, RuleFields } from "./fields.tsx";
import { brushName, describeCell, TRAVELS, WIRE_TARGETS } from "./names.ts";
import { drawNumbers, drawWires } from "./overlay.ts";
import { BrushBar, ChipsPalette } from "./palette.tsx";
import { ChipsPictures } from "./pictures.ts";
import { WireTool } from "./wire-tool.ts";

function advice({ pending: { value: pending } }: WireTool): string {
  if (!pending) return "Point at a button, a clone machine or a teleport.";
  if (pending.kind === "teleportLinks") return `Where does travel ${TRAVELS[pending.slot]} lead?`;
  return `Now point at ${WIRE_TARGETS[pending.kind]}.`;
}

function WireOptions({ wires }: { wires: WireTool }): JSX.Element {
  const pending = wires.pending.value;
  const travels = TRAVELS.map((travel, slot) => ({
    label: `Travel ${travel}`,
    icon: travel,
    run: () => (wires.pending.value = pending && { ...pending, slot }),
    pressed: () => pending?.slot === slot,
  }));
  return (
    <>
      {pending?.kind === "teleportLinks" && (
        <div class="editor-group">
          <CommandButtons commands={travels} />
        </div>
      )}
      <p class="muted" role="status">
        {advice(wires)}
      </p>
    </>
  );
}

export const chipsEditor: GameEditor = {
  about: "Chips, keys, monsters and machines.",
  open(editor: ChipsEditorContext) {
    const pictures = new ChipsPictures(editor.pictures, editor.doc.runner);
    const palette = new ChipsPalette(editor.tools);
    const wires = (editor.tools.gameTool = new WireTool(editor.doc));
    editor.tools.brush.value = { tile: Tile.Wall };
    wires.onMiss = () =>
      toast(
        wires.pending.value
          ? advice(wires)
          : "Links start at red, brown and blue buttons, clone machines and teleports.",
      );
    return {
      palette: () => palette.groups(),
      brushName,
      describeCell,
      looksOf: (level: ChipsLevel, layer: ChipsLayer) => pictures.ofLevel(level, layer),
      lookOf: (brush) => pictures.ofBrush(brush),
      tool: { label: "Link", icon: "wire", key: "K" },
      layers: [
        [ALL_LAYERS, "Both layers"],
        ["upper", "Upper layer"],
        ["lower", "Lower layer"],
      ],
      commands: [{ label: "Turn the tile", keys: ["T"], run: () => palette.turn() }],
      drawOverlay(overlay, level: ChipsLevel, visible) {
        if (editor.tools.layer.value === ALL_LAYERS) drawNumbers(overlay, level, visible);
        drawWires(overlay, level, editor, wires);
      },
      describeLength: (ticks) => `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`,
      slots: {
        brush: <BrushBar editor={editor} palette={palette} pictures={pictures} />,
        toolOptions: <WireOptions wires={wires} />,
        levelFields: <LevelFields editor={editor} />,
        cell: <CellPanel editor={editor} />,
        levelDetails: ["Credits and rules", <RuleFields editor={editor} />],
        packDetails: ["Credits and passwords", <PasswordFields editor={editor} />],
      },
    };
  },
};
