/** A game of one's own in the editor: a palette of its level characters. */
import { indexOf } from "../../../tools/core/cells.ts";
import { printable } from "../../../tools/core/problem.ts";
import { type GridLevel, SPACE } from "../../../tools/games/grid/level.ts";
import { TILE_SIZE } from "../../../vm/registers.ts";
import { EditorContext } from "../../editor/context.ts";
import { bindLevel, textField } from "../../editor/controls.ts";
import type { GameEditor } from "../../editor/game-editor.ts";
import { INK, PAPER, type Pen } from "../../editor/pictures.ts";

/** A character with no picture is shown as itself, on a colour of its own. */
function drawCharacter(pen: Pen, code: number, place: number): void {
  const HUE_STEP = 137;
  pen.fillStyle = code === SPACE ? INK : `hsl(${(place * HUE_STEP) % 360}, 40%, 30%)`;
  pen.fillRect(0, 0, TILE_SIZE, TILE_SIZE);
  Object.assign(pen, {
    fillStyle: PAPER,
    font: "bold 22px monospace",
    textAlign: "center",
    textBaseline: "middle",
  });
  pen.fillText(String.fromCharCode(code), TILE_SIZE / 2, TILE_SIZE / 2 + 1);
}

export const gridEditor: GameEditor = {
  open(editor: EditorContext<GridLevel>) {
    const { doc, pictures } = editor;
    const { characters = [], art } = doc.runner.rom();
    const named = new Map(characters.map((entry) => [entry.character.charCodeAt(0), entry]));
    // Those that game.json names, then any others that the levels use.
    const codes = new Set(named.keys());
    for (const { cells } of doc.pack.levels) for (const code of cells) codes.add(code);
    codes.add(SPACE);

    const nameOf = (code: number): string =>
      named.get(code)?.name ??
      (code === SPACE ? "Space" : `Character ${printable(String.fromCharCode(code))}`);
    function draw(code: number): number {
      const tiles = (named.get(code)?.pictures ?? []).map((name) => ({ tile: art.names[name] ?? 0, x: 0 }));
      return pictures.add(
        code,
        tiles,
        (pen) => tiles.length > 0 || drawCharacter(pen, code, [...codes].indexOf(code)),
      );
    }
    const lookOf = (code: number): number => pictures.known(code) ?? draw(code);
    const brushes = [...codes].map((tile) => ({ tile }));
    return {
      palette: { Characters: brushes },
      firstBrush: brushes[0],
      brushName: ({ tile }) => nameOf(tile),
      describeCell: (level: GridLevel, cell) => nameOf(level.cells[indexOf(level, cell)]),
      looksOf: ({ cells }: GridLevel) => Int32Array.from(cells, lookOf),
      lookOf: ({ tile }) => lookOf(tile),
      levelFields: () => [
        textField(editor, "Password", bindLevel(editor, "password")),
        textField(editor, "Hint", bindLevel(editor, "hint")),
      ],
    };
  },
};
