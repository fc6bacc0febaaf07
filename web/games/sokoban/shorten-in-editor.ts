/** What "Shorten my solution" works on in the editor, and where its results go. */
import { withSolution } from "../../../tools/games/sokoban/editing.ts";
import type { SokobanLevel } from "../../../tools/games/sokoban/level.ts";
import { winningLurd } from "../../../tools/games/sokoban/moves.ts";
import type { PackDocument } from "../../../tools/editor/pack-document.ts";
import type { ShortenOptions } from "./shorten-dialog.tsx";

/** The open level must have a solution. */
export function shortenInEditor(doc: PackDocument<SokobanLevel>): Omit<ShortenOptions, "watch"> {
  const { level, runner } = doc;
  const machine = runner.machine(level);
  return {
    level,
    rom: runner.rom(),
    name: `${doc.pack.title.slice(0, 24)} ${doc.index + 1}`,
    own: level.records
      .flatMap((record) => winningLurd(machine, record.moves) ?? [])
      .map((moves) => ({ label: "Before", moves })),
    onGain(moves) {
      doc.setLevel(withSolution(doc.level, moves, runner.machine(doc.level)));
      return "It is stored with the level.";
    },
  };
}
