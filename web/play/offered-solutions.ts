/** What a level's menu offers to watch. A cartridge from the command line or the editor may hold moves that lose. */
import { type MoveCodec, type Solution, unlessFaulty, verify } from "../../tools/replay/solutions.ts";
import { Machine } from "../../vm/machine.ts";
import { DEBUGGER } from "../../vm/types.ts";
import type { PlayOptions } from "./types.ts";

/** A level may carry any number of them. */
const MAX_SOLUTIONS = 20;

export function offeredSolutions(
  { cartridge, level, solutions: imported = [] }: Pick<PlayOptions, "cartridge" | "level" | "solutions">,
  moves: MoveCodec,
): Pick<Solution, "title" | "replay">[] {
  const stored = moves.solutions(cartridge.levels[level - 1], cartridge.rom.rules).slice(0, MAX_SOLUTIONS);
  // The maker of a game wants to see where a solution has stopped working.
  if (cartridge.rom[DEBUGGER]) return stored;
  const machine = new Machine(cartridge);
  const checked = stored.flatMap((solution) => {
    const verdict = unlessFaulty(() => verify(moves, machine, level, solution));
    if (verdict?.outcome === "won") return solution;
    const isSavedGame = verdict && moves.isSavedGame?.(solution, verdict);
    return isSavedGame ? { ...solution, title: solution.title || "Saved game" } : [];
  });
  return [...checked, ...imported.map(({ replay }) => ({ title: "", replay }))].slice(0, MAX_SOLUTIONS);
}
