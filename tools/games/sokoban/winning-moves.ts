import type { Rom } from "../../../vm/types.ts";
import type { SokobanLevel } from "./level.ts";
import { winningLurd } from "./moves.ts";
import { machineFor } from "./solver/verified-solve.ts";

/** A record's moves with capitals for exactly the pushes, if they win on the machine. */
export function winningMoves(level: SokobanLevel, rom: Rom, record: string): string | undefined {
  return winningLurd(machineFor(level, rom), record);
}
