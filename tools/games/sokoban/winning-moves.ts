import type { Rom } from "../../../vm/types.ts";
import { verify } from "../../replay/solutions.ts";
import type { SokobanLevel } from "./level.ts";
import { lurdSolution, sokobanMoves, toLurd } from "./moves.ts";
import { machineFor } from "./solver/verified-solve.ts";

/** A record's moves with capitals for exactly the pushes, if they win on the machine. */
export function winningMoves(level: SokobanLevel, rom: Rom, record: string): string | undefined {
  const machine = machineFor(level, rom);
  const [solution] = lurdSolution("", record);
  const wins = solution && verify(sokobanMoves, machine, 1, solution).outcome === "won";
  return wins ? toLurd(machine, 1, solution.replay) : undefined;
}
