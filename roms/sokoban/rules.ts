/** The rules of Sokoban: a step, a push and the win; and in reverse, a jump and a pull. */
import { io, play, Register, sound, win } from "../console.ts";
import { cellAt, cellX, cellY, NOWHERE } from "../grid.ts";
import {
  filledGoals,
  goals,
  has,
  indoors,
  isReverse,
  moveBox,
  movePlayer,
  neighbour,
  player,
} from "./board.ts";
import { Option, Square } from "./layout.ts";

export enum Move {
  Refused,
  Step,
  Push,
  Pull,
}

export let moves = 0;
/** In reverse, the pulls. */
export let pushes = 0;

function isFree(cell: number): boolean {
  return cell !== NOWHERE && !has(cell, Square.Wall | Square.Box);
}

function refuse(): Move {
  play(sound("bump"));
  return Move.Refused;
}

function step(to: number, length: number): Move {
  movePlayer(to);
  moves += length;
  play(sound("step"));
  return Move.Step;
}

function stepWithBox(to: number, boxFrom: number, boxTo: number): void {
  movePlayer(to);
  moves++;
  moveBox(boxFrom, boxTo);
  pushes++;
  play(has(boxTo, Square.Goal) ? sound("goal") : sound("push"));
}

export function tryMove(direction: number): Move {
  const next = neighbour(player, direction);
  if (isFree(next)) return step(next, 1);
  if (!has(next, Square.Box) || !isFree(neighbour(next, direction))) return refuse();
  stepWithBox(next, next, neighbour(next, direction));
  return Move.Push;
}

/** A player who starts on a goal stands on its box, and must step off before pulling. */
export function tryReverseMove(direction: number, letsGo: boolean): Move {
  const next = neighbour(player, direction);
  const behind = neighbour(player, direction ^ 2);
  if (!isFree(next)) return refuse();
  if (letsGo || !has(behind, Square.Box) || has(player, Square.Box)) return step(next, 1);
  stepWithBox(next, behind, player);
  return Move.Pull;
}

/** A forward game may end anywhere, so until the first pull the player may go anywhere. */
export function tryJump(dx: number, dy: number): Move {
  const to = cellAt(cellX[player] + dx, cellY[player] + dy);
  if (pushes > 0 || to === player || !isFree(to) || !indoors[to]) return refuse();
  return step(to, Math.abs(dx) + Math.abs(dy));
}

/** A push is required because some levels start with every box on a goal. */
export function isSolved(): boolean {
  const isEndless = isReverse || (io[Register.Options] & Option.FreePlay) !== 0;
  return goals > 0 && filledGoals === goals && pushes > 0 && !isEndless;
}

export function finish(): void {
  play(sound("win"));
  win(moves);
}
