/** Adds solutions to a pack's records, and takes nothing away. */
import type { Rom } from "../../../../vm/types.ts";
import type { SokobanLevel, SokobanPack } from "../level.ts";
import { isAsGood } from "../ranking.ts";
import { winningMoves } from "../winning-moves.ts";
import { boardRows } from "./board.ts";

/** Gives the means to find the level with another's board. Where several have it, the one at `index` comes first. */
export function levelFinder(
  levels: SokobanLevel[],
): (like: SokobanLevel, index: number) => SokobanLevel | undefined {
  const boardOf = (level: SokobanLevel): string => boardRows(level).join("\n");
  const boards = levels.map(boardOf);
  const byBoard = new Map(boards.map((board, index) => [board, levels[index]] as const).reverse());
  return (like, index) => {
    const board = boardOf(like);
    return boards[index] === board ? levels[index] : byBoard.get(board);
  };
}

/**
 * All of `earlier`, with the levels and records of `pack` that it lacks, and each solution in `found` (by the
 * pack's level numbers) unless a record is as good.
 */
export function withSolutions(
  pack: SokobanPack,
  found: Map<number, string>,
  rom: Rom,
  earlier: SokobanPack = { ...pack, levels: [] },
): SokobanPack {
  const copy = (level: SokobanLevel): SokobanLevel => ({ ...level, records: [...level.records] });
  const levels = earlier.levels.map(copy);
  const find = levelFinder(levels.slice());
  pack.levels.forEach((source, index) => {
    const level = find(source, index) ?? levels[levels.push(copy(source)) - 1];
    const known = new Set(level.records.map((record) => record.moves));
    level.records.push(...source.records.filter((record) => record.moves && !known.has(record.moves)));
    const moves = found.get(index + 1);
    if (!moves) return;
    const wins = level.records.flatMap((record) => winningMoves(level, rom, record.moves) ?? []);
    if (!wins.some((win) => isAsGood(win, moves)))
      level.records.push({ title: "Solution", notes: "", moves });
  });
  return { ...earlier, levels };
}
