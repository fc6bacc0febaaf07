/** What Chip's Challenge adds to the palette: the way that monsters face, and the key stack's counts. */
import { Direction, facingOf, kindOf, Tile } from "../../../roms/chips/tiles.ts";
import { MAX_COUNT } from "../../../tools/core/limits.ts";
import { type ChipsBrush, hasFacing } from "../../../tools/games/chips/editing/brush.ts";
import { turnTile } from "../../../tools/games/chips/editing/turning.ts";
import { h } from "../../dom.ts";
import { EditorContext } from "../../editor/context.ts";
import { commandButton, numberField, shownWhen } from "../../editor/controls.ts";
import type { RichPalette } from "../../editor/game-editor.ts";
import { FACINGS, KEY_COLOURS, NOTES } from "./names.ts";
import { ChipsPictures } from "./pictures.ts";

export class ChipsPalette implements RichPalette {
  private facing = Direction.South;
  private readonly descriptions = new Map<number, string>();

  constructor(
    private readonly editor: EditorContext,
    private readonly pictures: ChipsPictures,
  ) {
    editor.watch(
      () => [this.brush],
      () => hasFacing(this.brush.tile) && (this.facing = facingOf(this.brush.tile)),
    );
  }

  private get brush(): ChipsBrush {
    return this.editor.tools.brush;
  }

  brushFor(entry: ChipsBrush): ChipsBrush {
    return hasFacing(entry.tile) ? { ...entry, tile: kindOf(entry.tile) + this.facing } : entry;
  }

  isEntryOf(entry: ChipsBrush, { tile, machine, keys }: ChipsBrush): boolean {
    return this.brushFor(entry).tile === tile && !entry.machine === !machine && !entry.keys === !keys;
  }

  about({ tile, keys }: ChipsBrush): string {
    if (!this.descriptions.has(tile))
      this.descriptions.set(tile, NOTES[tile] ?? this.pictures.legendText(tile));
    return keys ? "" : (this.descriptions.get(tile) as string);
  }

  /** Turns the brush a quarter clockwise. */
  turn(): void {
    const tile = turnTile(this.brush.tile, "turn");
    if (tile !== this.brush.tile) this.editor.tools.setBrush({ ...this.brush, tile });
    else this.face((this.facing + 3) % 4);
  }

  controls(): HTMLElement[] {
    const { editor } = this;
    const facings = [Direction.West, Direction.North, Direction.South, Direction.East].map((facing) => {
      const command = {
        label: `Face ${FACINGS[facing]}`,
        icon: FACINGS[facing],
        run: () => this.face(facing),
      };
      return commandButton(editor, { ...command, pressed: () => this.facing === facing }, "small square");
    });
    const counts = KEY_COLOURS.map((label, colour) => {
      const set = (count: number): void => {
        const keys = this.brush.keys?.map((old, index) => (index === colour ? count : old));
        editor.tools.setBrush({ tile: Tile.Floor, keys } as ChipsBrush);
      };
      return numberField(editor, label, { get: () => this.brush.keys?.[colour] ?? 0, set }, MAX_COUNT);
    });
    return [
      shownWhen(editor, () => hasFacing(this.brush.tile), h("div", { class: "editor-facings" }, ...facings)),
      shownWhen(editor, () => !!this.brush.keys, h("div", { class: "editor-counts" }, ...counts)),
    ];
  }

  private face(facing: Direction): void {
    this.facing = facing;
    if (hasFacing(this.brush.tile)) this.editor.tools.setBrush(this.brushFor(this.brush));
    else this.editor.refresh();
  }
}
