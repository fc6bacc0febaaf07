/** Joins a forward game and a reverse one, where both have the boxes in the same places. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import { pointAt } from "../../../game/cells.ts";
import { type Board, playerIn, roomOf } from "../room.ts";
import { hashOfSquare, STEP_X, STEP_Y } from "../solver/maze.ts";
import { walkRoute } from "../solver/walk-route.ts";
import { directionOf, movesBox, splitJump, turnMoves } from "./record.ts";

/** A position of a game: at its start, or just after a box has moved. */
interface Stop {
  /** A hash of the boxes' cells. */
  boxes: number;
  player: number;
  /** How many moves lead to it. */
  end: number;
}

/** Plays moves, which must be legal, on a copy of the board. `reach` is 1 for pushes and -1 for pulls. */
function trace(board: Board, moves: string, reach: number): { board: Board; stops: Stop[] } {
  const { width } = board;
  const cells = board.cells.slice();
  let player = playerIn(board);
  let boxes = cells.reduce((hash, cell, at) => (cell & Square.Box ? hash ^ hashOfSquare(at + 1) : hash), 0);
  const stops = [{ boxes, player, end: 0 }];
  cells[player] &= ~Square.Player;
  for (let at = 0; at < moves.length; at++) {
    const direction = directionOf(moves[at]);
    const stride = STEP_X[direction] + STEP_Y[direction] * width;
    const box = player + reach * stride;
    player += stride;
    if (!movesBox(moves[at])) continue;
    for (const cell of [box, box + stride]) {
      cells[cell] ^= Square.Box;
      boxes ^= hashOfSquare(cell + 1);
    }
    stops.push({ boxes, player, end: at + 1 });
  }
  cells[player] |= Square.Player;
  return { board: { ...board, cells }, stops };
}

/** The board as a reverse game has it after its jump. */
function reverseStart(board: Board, jump: number): Board {
  const room = roomOf(board);
  const cells = board.cells.map((cell, at) => (room[at] ? (cell & Square.Goal ? Square.Box : 0) : cell));
  cells[playerIn(board) + jump] |= Square.Player;
  return { ...board, cells };
}

/** The shortest solution that follows `forward` and then `reverse` backwards, if they meet. `forward` may be empty. */
export function joinEnds(board: Board, forward: string, reverse: string): string | undefined {
  const { jump, moves: pulls } = splitJump(reverse);
  const solved = reverseStart(board, jump.y * board.width + jump.x);
  // A position that comes again need be tried only the first time.
  const ahead = new Map<number, Map<number, Stop>>();
  for (const stop of trace(board, forward, 1).stops.reverse())
    ahead.set(stop.boxes, (ahead.get(stop.boxes) ?? new Map()).set(stop.player, stop));

  const { stops } = trace(solved, pulls, -1);
  const meetings = new Map<string, { front: Stop; back: Stop; firstPull: number; length: number }>();
  let firstPull = 0;
  stops.slice(1).forEach((back, before) => {
    // The level is won as soon as the goals are filled, so pulls that were taken back again are left out.
    if (stops[before].boxes === stops[0].boxes) firstPull = back.end - 1;
    for (const front of ahead.get(back.boxes)?.values() ?? []) {
      const key = `${front.end}/${back.player}`;
      const length = front.end + back.end - firstPull;
      if (!meetings.has(key)) meetings.set(key, { front, back, firstPull, length });
    }
  });

  for (const { front, back, firstPull } of [...meetings.values()].sort((a, b) => a.length - b.length)) {
    const here = trace(board, forward.slice(0, front.end), 1).board;
    const walk = walkRoute(here, pointAt(board, back.player));
    if (walk === null) continue;
    const there = trace(solved, pulls.slice(0, back.end), -1).board;
    if (here.cells.some((cell, at) => (cell ^ there.cells[at]) & Square.Box)) continue;
    const pushes = turnMoves(pulls.slice(firstPull, back.end).split("").reverse().join(""), ["turn", "turn"]);
    return forward.slice(0, front.end) + walk + pushes;
  }
  return undefined;
}
