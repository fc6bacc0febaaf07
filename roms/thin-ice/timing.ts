/** How far the picture of the last move has got. */
import { io, Register } from "tilecart/console";
import { columnOf, rowOf } from "./pond.ts";
import { last, Move } from "./rules.ts";

/** Frames since the move. */
export function age(): number {
  return io[Register.Frame] - last.frame;
}

export function cellsMoved(): number {
  return Math.abs(columnOf(last.to) - columnOf(last.from)) + Math.abs(rowOf(last.to) - rowOf(last.from));
}

/** A long way is covered faster, so that no move keeps the player waiting. */
export function glideFrames(): number {
  if (last.move === Move.Refused) return 0;
  return Math.min(cellsMoved() * 3 + (last.move === Move.Swim ? 9 : 5), 22);
}

export function isGliding(): boolean {
  return age() < glideFrames();
}
