/** Sokoban on the machine: LURD to a replay and back, and the board as it stands. */
import { Header, Option, Square } from "../../../roms/sokoban/layout.ts";
import type { Machine } from "../../../vm/machine.ts";
import { click, Key, Register } from "../../../vm/registers.ts";
import type { Point } from "../../game/pack.ts";
import { appendInput, playReplay, type Replay } from "../../replay/replay.ts";
import {
  type MoveCodec,
  type Solution,
  storedLetters,
  type Verdict,
  verify,
} from "../../replay/solutions.ts";
import { keyForLetter, STEP_LETTERS, stepsReplay } from "../../replay/steps.ts";
import { boardRows } from "./formats/board.ts";
import { joinEnds } from "./play/both-ends.ts";
import { isReverse, movesBox, offsetOf, secondaryCounts, splitJump, withJump } from "./play/record.ts";
import { type Board, playerIn } from "./room.ts";

/** Time for a step to be drawn, and so for a winning push to count. */
export const MOVE_FRAMES = 7;
/** Forward, or in reverse after a jump. Other records are for games with several players. */
const PLAYABLE_RECORD = /^(\[[lurd]*\])?[lurd]*$/i;

/** In reverse a step pulls any box behind it, unless Wait is down. `jump` counts from the player. */
export function reverseInputs(moves: string, jump: Point = { x: 0, y: 0 }): number[] {
  const steps = Array.from(moves, (letter) => keyForLetter(letter) | (movesBox(letter) ? 0 : Key.Wait));
  return jump.x || jump.y ? [click(jump.x, jump.y), ...steps] : steps;
}

export function lurdReplay(record: string): Replay {
  if (!isReverse(record)) return stepsReplay(record, MOVE_FRAMES);
  const { jump, moves } = splitJump(record);
  const runs: number[] = [];
  for (const input of reverseInputs(moves, jump)) {
    appendInput(runs, input, 1);
    appendInput(runs, 0, MOVE_FRAMES - 1);
  }
  return { seed: 0, options: Option.Reverse, runs };
}

export function isReverseReplay({ options }: Pick<Replay, "options">): boolean {
  return (options & Option.Reverse) !== 0;
}

export function movesMade(machine: Machine): number {
  return machine.read(Register.CounterValue);
}

export function pushesMade(machine: Machine): number {
  return machine.read(Register.CounterValue + 1);
}

export function playerCell(machine: Machine): Point {
  return { x: machine.read(Register.PlayerX), y: machine.read(Register.PlayerY) };
}

/** Plays a replay on `machine`, and gives the record of the moves that it made. */
export function toLurd(machine: Machine, level: number, replay: Replay): string {
  let moves = "";
  let pushes = 0;
  let landing: Point | undefined;
  playReplay(machine, level, replay, () => {
    const key = machine.read(Register.Acted);
    if (key === 0) return;
    // A record has one jump, at its start.
    if (key === Key.Click) return void ([landing, moves] = [playerCell(machine), ""]);
    const letter = STEP_LETTERS[Math.log2(key)];
    moves += pushesMade(machine) > pushes ? letter.toUpperCase() : letter;
    pushes = pushesMade(machine);
  });
  if (!isReverseReplay(replay)) return moves;
  const board = boardIn(machine.cartridge.levels[level - 1].data);
  const { width, cells } = board;
  const start = playerIn(board);
  if (landing)
    return withJump({ x: landing.x - (start % width), y: landing.y - Math.floor(start / width) }, moves);
  // To other programs, the step off a box is a jump too.
  const stepsOff = cells[start] & Square.Goal ? 1 : 0;
  return withJump(offsetOf(moves.slice(0, stepsOff)), moves.slice(stepsOff));
}

/** A level's bytes as a board, which shares them. */
export function boardIn(data: Uint8Array): Board {
  const [width, height] = [data[Header.Width], data[Header.Height]];
  return { width, height, cells: data.subarray(Header.Size, Header.Size + width * height) };
}

export function currentBoard(machine: Machine): Board {
  const { width, height } = boardIn(machine.cartridge.levels[machine.read(Register.Level) - 1].data);
  return { width, height, cells: new Uint8Array(machine.symbol("board").subarray(0, width * height)) };
}

/** A record with a `*` ends there. A reverse one that gets to the start of `board` gives its forward solution. */
export function lurdSolution(title: string, record: string, board?: Board): Solution[] {
  const [played] = record.split("*");
  if (!PLAYABLE_RECORD.test(played)) return [];
  const meant = (board && isReverse(played) && joinEnds(board, "", played)) || played;
  const { jump, moves } = splitJump(meant);
  const solution = {
    title,
    recorded: Math.abs(jump.x) + Math.abs(jump.y) + moves.length,
    /** Made on each use: at 32 bytes a move, the replays of all of a file's records need not fit in memory. */
    get replay(): Replay {
      return lurdReplay(meant);
    },
  };
  return [solution];
}

/** A record's moves with capitals for exactly the pushes, if they win the machine's first level. */
export function winningLurd(machine: Machine, record: string): string | undefined {
  const [solution] = lurdSolution("", record, boardIn(machine.cartridge.levels[0].data));
  const wins = solution && verify(sokobanMoves, machine, 1, solution).outcome === "won";
  return wins ? toLurd(machine, 1, solution.replay) : undefined;
}

/** Only a replay tells a solution from a saved game. One that does not win counts unless it looks like a save. */
function isSavedGame(solution: Solution, { outcome }: Verdict): boolean {
  const { title } = solution;
  if (outcome === "won" || /solution|best|\(par\)/i.test(title)) return false;
  const isUndecided = outcome === "unfinished" || outcome === "unplayable";
  return isUndecided || /save|snapshot/i.test(title) || isReverseReplay(solution.replay);
}

function writeSok(machine: Machine, level: number, replay: Replay): string {
  const record = toLurd(machine, level, replay);
  const kind = machine.panel().outcome === "won" ? "Solution" : "SaveGame";
  const title = `${kind} ${record.replace(/[[\]]/g, "").length}/${pushesMade(machine)}`;
  return [...boardRows(boardIn(machine.cartridge.levels[level - 1].data)), "", title, record, ""].join("\n");
}

export const sokobanMoves: MoveCodec = {
  unit: "move",
  solutions: ({ solutions, data }) =>
    solutions.flatMap((stored) => lurdSolution(stored.title, storedLetters(stored), boardIn(data))),
  progress: movesMade,
  counts(machine, level, replay) {
    const record = toLurd(machine, level, replay);
    return { pushes: pushesMade(machine), ...secondaryCounts(record) };
  },
  isEveryMoveRequired: true,
  isSavedGame,
  replayFormats: [
    {
      name: "LURD",
      about: "The moves as letters, for any Sokoban program.",
      write: (machine, level, replay) => `${toLurd(machine, level, replay)}\n`,
    },
    { name: "SOK", about: "The level, with these moves as a solution or a saved game.", write: writeSok },
  ],
};
