/** Sokoban on the machine: LURD to a replay and back, and the board as it stands. */
import { Header } from "../../../roms/sokoban/layout.ts";
import type { Machine } from "../../../vm/machine.ts";
import { Register } from "../../../vm/registers.ts";
import { playReplay, type Replay } from "../../replay/replay.ts";
import {
  type MoveCodec,
  type Solution,
  storedLetters,
  type Verdict,
  verify,
} from "../../replay/solutions.ts";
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
  return { width, height, cells: new Uint8Array(machine.symbol("board").subarray(0, width * height)) };
}

/** A record in reverse mode gives none, and one with a `*` ends there. */
export function lurdSolution(title: string, record: string): Solution[] {
  const [moves] = record.split("*");
  if (!/^[lurd]*$/i.test(moves)) return [];
  const solution = {
    title,
    recorded: moves.length,
    /** Made on each use: at 32 bytes a move, the replays of all of a file's records need not fit in memory. */
    get replay(): Replay {
      return lurdReplay(moves);
    },
  };
  return [solution];
}

/** A record's moves with capitals for exactly the pushes, if they win the machine's first level. */
export function winningLurd(machine: Machine, record: string): string | undefined {
  const [solution] = lurdSolution("", record);
  const wins = solution && verify(sokobanMoves, machine, 1, solution).outcome === "won";
  return wins ? toLurd(machine, 1, solution.replay) : undefined;
}

/** Only a replay tells a solution from a saved game. One that does not win counts unless it looks like a save. */
function isSavedGame({ title }: Solution, { outcome }: Verdict): boolean {
  if (outcome === "won" || /solution|best|\(par\)/i.test(title)) return false;
  return outcome === "unfinished" || outcome === "unplayable" || /save|snapshot/i.test(title);
}

export const sokobanMoves: MoveCodec = {
  unit: "move",
  solutions: (level) =>
    level.solutions.flatMap((stored) => lurdSolution(stored.title, storedLetters(stored))),
  progress: movesMade,
  counts: (machine) => ({ pushes: pushesMade(machine) }),
  isEveryMoveRequired: true,
  isSavedGame,
  replayFormats: [
    {
      name: "LURD",
      about: "The moves as letters, for any Sokoban program.",
      write: (machine, level, replay) => `${toLurd(machine, level, replay)}\n`,
    },
  ],
};
