/** The solver with the machine as its judge: no solution is reported that has not won on the real ROM. */
import { Machine } from "../../../../vm/machine.ts";
import type { Rom } from "../../../../vm/types.ts";
import { cartridgeOfLevel } from "../../../game/pack.ts";
import { playReplay } from "../../../replay/replay.ts";
import { verify } from "../../../replay/solutions.ts";
import type { SokobanLevel } from "../level.ts";
import { encodeSokobanLevel } from "../level-data.ts";
import { currentBoard, lurdReplay, pushesMade, sokobanMoves } from "../moves.ts";
import { solve, type SolveOptions, type SolveResult } from "./solve.ts";

export interface LevelResult extends SolveResult {
  /** Given if the level is "unsolvable" because the ROM refuses to start it. */
  reason?: string;
}

export function solveLevel(
  level: SokobanLevel,
  rom: Rom,
  options: Omit<SolveOptions, "pushed">,
): LevelResult {
  const machine = machineFor(level, rom);
  if (!machine.playing) return { outcome: "unsolvable", moves: "", reason: machine.panel().reason };
  const result = solve(level, { ...options, pushed: false });
  if (result.outcome === "solved") requireWin(machine, result.moves);
  return result;
}

/** Solves the position that some moves lead to, on a machine that has the level as its first. */
export function solveAfter(
  machine: Machine,
  played: string,
  options: Omit<SolveOptions, "pushed">,
): SolveResult {
  playReplay(machine, 1, lurdReplay(played));
  const result = solve(currentBoard(machine), { ...options, pushed: pushesMade(machine) > 0 });
  if (result.outcome === "solved") requireWin(machine, played + result.moves);
  return result;
}

/** A machine with this as its level 1, booted. */
export function machineFor(level: SokobanLevel, rom: Rom): Machine {
  const machine = new Machine(cartridgeOfLevel(rom, encodeSokobanLevel({ ...level, records: [] })));
  machine.boot(1);
  return machine;
}

export function requireWin(machine: Machine, moves: string): void {
  const { outcome } = verify(sokobanMoves, machine, 1, {
    title: "",
    replay: lurdReplay(moves),
    recorded: moves.length,
  });
  if (outcome !== "won")
    throw new Error(`the solver's solution does not win under this ROM's rules: it is ${outcome}`);
}
