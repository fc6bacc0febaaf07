/** Sokoban on the machine: LURD to a replay and back, and the board as it stands. */
import { Header } from "../../../roms/sokoban/layout.ts";
import type { Machine } from "../../../vm/machine.ts";
import { Register } from "../../../vm/registers.ts";
import { playReplay, type Replay } from "../../replay/replay.ts";
import { STEP_LETTERS, stepsReplay } from "../../replay/steps.ts";
import type { Board } from "./solver/maze.ts";

/** Time for a step to be drawn, and so for a winning push to count. */
export const MOVE_FRAMES = 7;

export function lurdReplay(moves: string): Replay {
  return stepsReplay(moves, MOVE_FRAMES);
}

export function movesMade(machine: Machine): number {
  return machine.read(Register.CounterValue);
}

export function pushesMade(machine: Machine): number {
  return machine.read(Register.CounterValue + 1);
}

/** Plays a replay on `machine`, and gives the moves that it made, with capitals for pushes. */
export function toLurd(machine: Machine, level: number, replay: Replay): string {
  let moves = "";
  let pushes = 0;
  playReplay(machine, level, replay, () => {
    const key = machine.read(Register.Acted);
    if (key === 0) return;
    const letter = STEP_LETTERS[Math.log2(key)];
    moves += pushesMade(machine) > pushes ? letter.toUpperCase() : letter;
    pushes = pushesMade(machine);
  });
  return moves;
}

export function currentBoard(machine: Machine): Board {
  const { data } = machine.cartridge.levels[machine.read(Register.Level) - 1];
  const [width, height] = [data[Header.Width], data[Header.Height]];
  return { width, height, cells: Uint8Array.from(machine.symbol("board").subarray(0, width * height)) };
}
