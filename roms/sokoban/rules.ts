/** The rules of Sokoban: a step, a push and the win. */
import { io, play, Register, sound, win } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { filledGoals, goals, has, moveBox, movePlayer, neighbour, player } from "./board.ts";
import { Option, Square } from "./layout.ts";

export enum Move {
  Refused,
  Step,
  Push,
}

export let moves = 0;
export let pushes = 0;

function isFree(cell: number): boolean {
  return cell !== NOWHERE && !has(cell, Square.Wall | Square.Box);
}

export function tryMove(direction: number): Move {
  const next = neighbour(player, direction);
  const isPush = has(next, Square.Box);
  const beyond = isPush ? neighbour(next, direction) : next;
  if (!isFree(beyond)) {
    play(sound("bump"));
    return Move.Refused;
  }
  movePlayer(next);
  moves++;
  if (!isPush) {
    play(sound("step"));
    return Move.Step;
  }
  moveBox(next, beyond);
  pushes++;
  play(has(beyond, Square.Goal) ? sound("goal") : sound("push"));
  return Move.Push;
}

/** A push is required because some levels start with every box on a goal. */
export function isSolved(): boolean {
  return goals > 0 && filledGoals === goals && pushes > 0 && !(io[Register.Options] & Option.FreePlay);
}

export function finish(): void {
  play(sound("win"));
  win(moves);
}
