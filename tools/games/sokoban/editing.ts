/** Editing Sokoban levels. */
import { dequal } from "dequal";
import { Square } from "../../../roms/sokoban/layout.ts";
import { Machine } from "../../../vm/machine.ts";
import { indexOf } from "../../game/cells.ts";
import { changeCells } from "../../game/editing/brush.ts";
import type { Brush, EditModel } from "../../game/editing/model.ts";
import { border } from "../../game/editing/shapes.ts";
import type { Point } from "../../game/pack.ts";
import { type Verdict, verify } from "../../replay/solutions.ts";
import { SOKOBAN } from "./info.ts";
import type { MoveRecord, SokobanLevel, SokobanPack } from "./level.ts";
import { lurdSolution, sokobanMoves, toLurd, winningLurd } from "./moves.ts";
import { isReverse } from "./play/record.ts";
import { compareBy } from "./ranking.ts";

const FIGURES = Square.Box | Square.Player;

function withoutPlayer(level: SokobanLevel): SokobanLevel {
  return { ...level, cells: level.cells.map((square) => square & ~Square.Player) };
}

/** A goal goes under a box or the player, and they go on a goal. There is one player. */
function paint(level: SokobanLevel, points: Point[], { tile }: Brush): SokobanLevel {
  const kept = tile === Square.Goal ? FIGURES : tile & FIGURES ? Square.Goal : 0;
  const change = (square: number): number => (square & kept) | tile;
  if (tile & Square.Player) return changeCells(withoutPlayer(level), points.slice(-1), change);
  return changeCells(level, points, change);
}

function outcomeOf(machine: Machine): Verdict["outcome"] | undefined {
  const [solution] = sokobanMoves.solutions(machine.cartridge.levels[0], SOKOBAN.id);
  return solution && verify(sokobanMoves, machine, 1, solution).outcome;
}

/**
 * Adds winning moves as a plain "Solution". Other plain ones go, unless they are the level's best in moves or in
 * pushes, or are in reverse mode. `machine` has the level as its first.
 */
export function withSolution(level: SokobanLevel, moves: string, machine: Machine): SokobanLevel {
  const records = [{ title: "Solution", notes: "", moves }, ...level.records];
  const wins = records.flatMap((record) => {
    const lurd = winningLurd(machine, record.moves);
    return lurd ? { record, lurd } : [];
  });
  const bests = (["moves", "pushes"] as const).map(
    (goal) => [...wins].sort((one, other) => compareBy(goal)(one.lurd, other.lurd))[0]?.record,
  );
  const stays = (record: MoveRecord): boolean =>
    record.title !== "Solution" ||
    record.notes !== "" ||
    bests.includes(record) ||
    isReverse(record.moves) ||
    lurdSolution("", record.moves).length === 0;
  return { ...level, records: records.filter(stays) };
}

export const sokobanEditing: EditModel<SokobanLevel, SokobanPack, SokobanLevel["records"][number]> = {
  emptyPack: () => ({ game: "sokoban", title: "", author: "", notes: "", levels: [] }),
  newLevel() {
    const board = { width: 9, height: 9, cells: new Uint8Array(81), otherGrid: false };
    const level = { ...board, title: "", author: "", notes: "", records: [] };
    return paint(paint(level, border(level), { tile: Square.Wall }), [{ x: 2, y: 2 }], {
      tile: Square.Player,
    });
  },

  emptyTile: 0,
  layers: ({ cells }) => [cells],
  withLayers: (level, [cells]) => ({ ...level, cells }),
  paint,
  erase: (level, points) =>
    changeCells(level, points, (square) => (square === Square.Goal ? 0 : square & Square.Goal)),
  pick: (level, cell) => ({ tile: level.cells[indexOf(level, cell)] }),
  pasted: ({ cells }, piece) =>
    cells.some((square) => square & Square.Player) ? withoutPlayer(piece) : piece,

  solutions: ({ records }) => records,
  withSolutions: (level, records) => ({ ...level, records }),
  supersedes: dequal,
  withWin(level, replay, best, machineFor) {
    const machine = machineFor(level);
    const moves = toLurd(machine, 1, replay);
    if (machine.panel().outcome !== "won") return "cannot be stored";
    if (moves.length >= best) return "not shorter";
    return withSolution(level, moves, machine);
  },
  // A saved game stays for as long as its moves can be made.
  replayed(record, before, after, machineFor) {
    const now = outcomeOf(machineFor(after));
    if (now !== "won" && now !== "unfinished") return undefined;
    if (now === outcomeOf(machineFor(before))) return record;
    // A saved game that now wins counts as a new recording, so that it is a saved game again on the old board.
    return now === "won" ? { ...record } : undefined;
  },

  fileTypes: [
    { id: "sok", name: "SOK", about: "Text with titles, notes and solutions." },
    { id: "xsb", name: "XSB", about: "The text that every Sokoban program reads." },
    { id: "slc", name: "SLC", about: "XML. No solutions." },
  ],
  usualFileType: () => "sok",
};
