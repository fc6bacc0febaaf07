/** What Chip's Challenge adds to the palette: the way that monsters face, and the key stack's counts. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Direction } from "../../../roms/chips/layout.ts";
import { facingOf, kindOf, Tile } from "../../../roms/chips/tiles.ts";
import type { ToolController } from "../../../tools/editor/tool-controller.ts";
import { type ChipsBrush, hasFacing } from "../../../tools/games/chips/editing/brush.ts";
import { turnTile } from "../../../tools/games/chips/editing/turning.ts";
import { MAX_COUNT } from "../../../tools/io/limits.ts";
import type { EditorProps } from "../../screens/editor/context.ts";
import { CommandButtons } from "../../screens/editor/controls.tsx";
import { NumberField } from "../../ui/widgets.tsx";
import { brushName, FACINGS, KEY_COLOURS, NOTES } from "./names.ts";
import type { ChipsPictures } from "./pictures.ts";
import { CHIPS_GROUPS } from "./swatches.ts";

export class ChipsPalette {
  readonly facing = signal(Direction.South);

  constructor(private readonly tools: ToolController) {
    tools.brush.subscribe(({ tile }) => hasFacing(tile) && (this.facing.value = facingOf(tile)));
  }

  groups(): Record<string, ChipsBrush[]> {
    const groups = Object.entries(CHIPS_GROUPS);
    return Object.fromEntries(
      groups.map(([name, entries]) => [name, entries.map((entry) => this.faced(entry))]),
    );
  }

  /** Turns the brush a quarter clockwise. */
  turn(): void {
    const brush = this.tools.brush.value;
    const tile = turnTile(brush.tile, "turn");
    if (tile !== brush.tile) this.tools.setBrush({ ...brush, tile });
    else this.face((this.facing.value + 3) % 4);
  }

  face(facing: Direction): void {
    const brush = this.tools.brush.value;
    this.facing.value = facing;
    if (hasFacing(brush.tile)) this.tools.setBrush(this.faced(brush));
  }

  private faced(brush: ChipsBrush): ChipsBrush {
    return hasFacing(brush.tile) ? { ...brush, tile: kindOf(brush.tile) + this.facing.value } : brush;
  }
}

export function BrushBar({
  editor: { tools },
  palette,
  pictures,
}: EditorProps & { palette: ChipsPalette; pictures: ChipsPictures }): JSX.Element {
  const brush: ChipsBrush = tools.brush.value;
  const { tile, keys } = brush;
  const facings = [Direction.West, Direction.North, Direction.South, Direction.East].map((facing) => ({
    label: `Face ${FACINGS[facing]}`,
    icon: FACINGS[facing],
    run: () => palette.face(facing),
    pressed: () => palette.facing.value === facing,
  }));
  const setCount = (colour: number, count: number): void =>
    tools.setBrush({
      tile: Tile.Floor,
      keys: keys?.map((old, index) => (index === colour ? count : old)),
    } as ChipsBrush);
  return (
    <>
      <p>
        <b>{brushName(brush)}</b>
        <span class="muted">{!keys && (NOTES[tile] ?? pictures.legendText(tile))}</span>
      </p>
      {hasFacing(tile) && (
        <div class="editor-facings">
          <CommandButtons commands={facings} />
        </div>
      )}
      {keys && (
        <div class="editor-counts">
          {KEY_COLOURS.map((label, colour) => (
            <NumberField
              key={label}
              label={label}
              most={MAX_COUNT}
              value={keys[colour]}
              set={(count) => setCount(colour, count)}
            />
          ))}
        </div>
      )}
    </>
  );
}
