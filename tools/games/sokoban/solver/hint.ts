/** Advice for a game under way: the next push, or how far back to go if the position is lost. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import type { Machine } from "../../../../vm/machine.ts";
import type { Rom } from "../../../../vm/types.ts";
import type { Point } from "../../../game/pack.ts";
import { playReplay } from "../../../replay/replay.ts";
import type { SokobanLevel } from "../level.ts";
import { currentBoard, lurdReplay, toLurd } from "../moves.ts";
import { directionOf } from "../play/record.ts";
import { playerIn } from "../room.ts";
import { type Board, pointOf, STEP_X, STEP_Y } from "./maze.ts";
import type { SolveOptions, SolveResult } from "./solve.ts";
import { machineFor, requireWin, solveAfter } from "./verified-solve.ts";
import { walkRoute } from "./walk-route.ts";

export interface HintOptions extends Omit<SolveOptions, "pushed"> {
  /**
   * Solutions from the start, beside the level's own records. A position on one needs no search. Pass the
   * last hint's `solution`: then hints keep to one plan, where fresh searches might lead in a circle.
   */
  known?: string[];
}

export type Hint =
  | {
      outcome: "push";
      box: Point;
      /** 0 up, 1 right, 2 down, 3 left. */
      direction: number;
      /** The walk to the box, and the push. */
      moves: string;
      /** From the level's start to the win, beginning with the moves played. */
      solution: string;
    }
  | {
      outcome: "lost";
      /** So many moves back is the latest position that is not proved lost. */
      undo: number;
      /** That position is known to have a solution. */
      solvable: boolean;
    }
  /** "unsolvable" means that the level was lost from the start. */
  | { outcome: "won" | "unsolvable" | "timeout" };

/** Each look at an earlier position gets this share of the time that is left. */
const SHARE_OF_TIME = 0.4;

export function hint(level: SokobanLevel, rom: Rom, played: string, options: HintOptions): Hint {
  const deadline = performance.now() + options.seconds * 1000;
  const secondsLeft = (): number => (deadline - performance.now()) / 1000;
  const machine = machineFor(level, rom);
  if (!machine.playing) return { outcome: "unsolvable" };
  const known = winningLines(machine, [...(options.known ?? []), ...level.records.map(({ moves }) => moves)]);
  const made = toLurd(machine, 1, lurdReplay(played));
  if (!machine.playing) return { outcome: "won" };

  function wayOn(moves: string, share: number): SolveResult {
    playReplay(machine, 1, lurdReplay(moves));
    const board = currentBoard(machine);
    const rest = known.map((line) => rejoin(level, line, board)).find((way) => way !== null);
    if (!rest) return solveAfter(machine, moves, { ...options, seconds: secondsLeft() * share });
    requireWin(machine, moves + rest);
    return { outcome: "solved", moves: rest };
  }

  const { outcome, moves } = wayOn(made, 1);
  if (outcome === "solved") return firstPush(level, made, moves);
  if (outcome === "timeout") return { outcome };
  return wayBack(made, (earlier) => wayOn(earlier, SHARE_OF_TIME).outcome);
}

/** Those records that win, with capitals just for the pushes. */
function winningLines(machine: Machine, records: string[]): string[] {
  return records
    .filter((moves) => /^[lurd]+$/i.test(moves))
    .flatMap((moves) => {
      const line = toLurd(machine, 1, lurdReplay(moves));
      return machine.playing ? [] : [line];
    });
}

function offsetOf({ width }: Board, letter: string): number {
  return STEP_X[directionOf(letter)] + STEP_Y[directionOf(letter)] * width;
}

/** If a solution passes through the boxes' present places, the moves that join it and follow it to its end. */
function rejoin(start: Board, line: string, now: Board): string | null {
  const differs = start.cells.map((cell, at) => Number(((cell ^ now.cells[at]) & Square.Box) !== 0));
  let differences = differs.reduce((sum, flag) => sum + flag, 0);
  let player = playerIn(start);
  const joins: { index: number; player: number }[] = [];
  for (let index = 0; index < line.length; index++) {
    const offset = offsetOf(start, line[index]);
    if (line[index] < "a") {
      if (differences === 0) joins.push({ index, player });
      for (const cell of [player + offset, player + offset * 2]) {
        differs[cell] ^= 1;
        differences += differs[cell] ? 1 : -1;
      }
    }
    player += offset;
  }
  for (const join of joins.reverse()) {
    const walk = walkRoute(now, pointOf(now, join.player));
    if (walk !== null) return walk + line.slice(join.index);
  }
  return null;
}

function firstPush(level: SokobanLevel, made: string, rest: string): Hint {
  const moves = rest.slice(0, rest.search(/[LURD]/) + 1);
  // The pusher ends up where the box was.
  const box = [...(made + moves)].reduce((cell, letter) => cell + offsetOf(level, letter), playerIn(level));
  const direction = directionOf(moves[moves.length - 1]);
  return { outcome: "push", box: pointOf(level, box), direction, moves, solution: made + rest };
}

/** Finds the push that lost the game. It is usually a late one, so the steps back start small and double. */
function wayBack(made: string, judge: (moves: string) => SolveResult["outcome"]): Hint {
  const pushes = [...made.matchAll(/[LURD]/g)].map(({ index }) => index);
  let lost = pushes.length;
  let open = -1;
  let solvable = false;
  for (let stride = 1; lost - open > 1; stride *= 2) {
    const push = Math.max(lost - stride, (open + lost) >> 1);
    const outcome = judge(made.slice(0, pushes[push]));
    if (outcome === "unsolvable") lost = push;
    else [open, solvable] = [push, outcome === "solved"];
  }
  return open < 0
    ? { outcome: "unsolvable" }
    : { outcome: "lost", undo: made.length - pushes[open], solvable };
}
