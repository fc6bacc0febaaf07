/** Sokoban in the editor: its palette, its pictures, and the buttons of the solver and the optimiser. */
import type { JSX } from "preact";
import { Square } from "../../../roms/sokoban/layout.ts";
import { indexOf } from "../../../tools/game/cells.ts";
import type { SokobanLevel } from "../../../tools/games/sokoban/level.ts";
import { MAP_LAYERS } from "../../../vm/registers.ts";
import type { EditorContext } from "../../screens/editor/context.ts";
import type { GameEditor } from "../../screens/editor/game-editor.ts";
import { drawInset, tilesDrawn } from "../../screens/editor/map/pictures.ts";
import { startTestPlay } from "../../screens/editor/test-play.tsx";
import { topDialog } from "../../ui/dialog.tsx";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { tileCanvas } from "../../ui/paint.ts";
import { Button } from "../../ui/widgets.tsx";
import { openShortenDialog } from "./shorten-dialog.tsx";
import { shortenInEditor } from "./shorten-in-editor.ts";
import { openSolveDialog } from "./solve-dialog.tsx";

const { Wall, Goal, Box, Player } = Square;
const SQUARES = new Map([
  [Wall, "Wall"],
  [0, "Floor"],
  [Box, "Box"],
  [Goal, "Goal"],
  [Player, "Player"],
  [Box | Goal, "Box on a goal"],
  [Player | Goal, "Player on a goal"],
]);

/** Walls join and the outside is dark, so the ROM draws the whole board. */
function looksOf({ doc, pictures }: EditorContext, level: SokobanLevel): Int32Array {
  const unsolved: SokobanLevel = { ...level, records: [] };
  const machine = doc.runner.machine(unsolved);
  const player = tilesDrawn(machine).at(-1)?.tile ?? 0;
  const map = machine.symbol("tileMap");
  function draw(key: number, at: number, hasPlayer: boolean): number {
    const layers = [...map.subarray(at * MAP_LAYERS, (at + 1) * MAP_LAYERS)];
    const tiles = [...layers, hasPlayer ? player : 0].map((tile) => ({ tile, x: 0 }));
    return pictures.add(key, tiles, (pen) => {
      if (hasPlayer && level.cells[at] & Goal)
        drawInset(pen, tileCanvas(pictures.art, ...layers.filter((tile) => tile !== player)));
    });
  }
  return new Int32Array(level.cells.length).map((_, at) => {
    const [from, hasPlayer] = [at * MAP_LAYERS, (level.cells[at] & Player) !== 0];
    const key = map[from] | (map[from + 1] << 8) | (map[from + 2] << 16) | (Number(hasPlayer) << 24);
    return pictures.known(key) ?? draw(key, at, hasPlayer);
  });
}

const squareName = (square: number): string => SQUARES.get(square) ?? "Wall";

function SolverButtons({ editor }: { editor: EditorContext<SokobanLevel> }): JSX.Element {
  const { doc } = editor;
  async function shorten(): Promise<void> {
    if (topDialog() || !doc.solutionOf(doc.level)) return;
    openShortenDialog({ ...shortenInEditor(doc), watch: (replay) => startTestPlay(editor, replay) });
  }
  return (
    <>
      <Button label="Is it solvable?" kind="small" run={() => openSolveDialog(editor)} />
      {doc.solutionOf(doc.level) && (
        <Button label="Shorten my solution" kind="small" run={() => withErrorDialog(shorten)} />
      )}
    </>
  );
}

export const sokobanEditor: GameEditor = {
  about: "Boxes and goals, with a solver to check your work.",
  open(editor: EditorContext<SokobanLevel>) {
    editor.tools.brush.value = { tile: Wall };
    return {
      palette: () => ({ Squares: [...SQUARES.keys()].map((tile) => ({ tile })) }),
      brushName: ({ tile }) => squareName(tile),
      describeCell: (level: SokobanLevel, cell) => squareName(level.cells[indexOf(level, cell)]),
      looksOf: (level: SokobanLevel) => looksOf(editor, level),
      lookOf: ({ tile }) =>
        looksOf(editor, { ...editor.doc.level, width: 1, height: 1, cells: Uint8Array.of(tile) })[0],
      slots: { belowSolution: <SolverButtons editor={editor} /> },
    };
  },
};
