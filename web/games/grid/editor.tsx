/** A game of one's own in the editor: a palette of its level characters. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { indexOf } from "../../../tools/game/cells.ts";
import { type GridLevel, SPACE } from "../../../tools/games/grid/level.ts";
import { printable } from "../../../tools/io/problem.ts";
import { TILE_SIZE } from "../../../vm/registers.ts";
import type { EditorContext, EditorProps } from "../../screens/editor/context.ts";
import { bindLevel } from "../../screens/editor/controls.tsx";
import type { GameEditor } from "../../screens/editor/game-editor.ts";
import { INK, PAPER, type Pen } from "../../screens/editor/map/pictures.ts";
import { toast } from "../../ui/toast.ts";
import { Field, TextField } from "../../ui/widgets.tsx";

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

function LevelFields({ editor }: EditorProps<GridLevel>): JSX.Element {
  return (
    <>
      <TextField label="Password" {...bindLevel(editor, "password")} />
      <TextField label="Hint" {...bindLevel(editor, "hint")} />
    </>
  );
}

function OtherCharacter({ editor }: EditorProps): JSX.Element {
  const take = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    if (/^[ -~]$/.test(field.value)) editor.tools.setBrush({ tile: field.value.charCodeAt(0) });
    else toast("A cell must be one printable ASCII character.", "error");
    field.value = "";
  };
  return (
    <Field label="Another character">
      <input type="text" placeholder="Type it here" autocomplete="off" autocapitalize="off" onInput={take} />
    </Field>
  );
}

export const gridEditor: GameEditor = {
  open(editor: EditorContext<GridLevel>) {
    const { doc, tools, pictures } = editor;
    const { characters = [], art } = doc.runner.rom();
    const named = new Map(characters.map((entry) => [entry.character.charCodeAt(0), entry]));
    // Those that game.json names, then any others that the levels use or that the designer takes up.
    const known = new Set(named.keys());
    for (const { cells } of doc.pack.levels) for (const code of cells) known.add(code);
    const codes = signal([...known.add(SPACE)]);
    tools.brush.value = { tile: codes.value[0] };
    tools.brush.subscribe(({ tile }) => known.has(tile) || (codes.value = [...known.add(tile)]));

    const nameOf = (code: number): string =>
      named.get(code)?.name ??
      (code === SPACE ? "Space" : `Character ${printable(String.fromCharCode(code))}`);
    function draw(code: number): number {
      const tiles = (named.get(code)?.pictures ?? []).map((name) => ({ tile: art.names[name] ?? 0, x: 0 }));
      return pictures.add(
        code,
        tiles,
        (pen) => tiles.length > 0 || drawCharacter(pen, code, [...known].indexOf(code)),
      );
    }
    const lookOf = (code: number): number => pictures.known(code) ?? draw(code);
    return {
      palette: () => ({ Characters: codes.value.map((tile) => ({ tile })) }),
      brushName: ({ tile }) => nameOf(tile),
      describeCell: (level: GridLevel, cell) => nameOf(level.cells[indexOf(level, cell)]),
      looksOf: ({ cells }: GridLevel) => Int32Array.from(cells, lookOf),
      lookOf: ({ tile }) => lookOf(tile),
      slots: {
        levelFields: <LevelFields editor={editor} />,
        belowPalette: <OtherCharacter editor={editor} />,
      },
    };
  },
};
