/** How far the picture of the last move has got. */
import { io, Register } from "tilecart/console";
import { columnOf, rowOf } from "./pond.ts";
import { lastMove, Move, movedFrom, movedOnFrame, movedTo } from "./rules.ts";

/** Frames since the move. */
export function age(): number {
  return io[Register.Frame] - movedOnFrame;
}

export function cellsMoved(): number {
  return Math.abs(columnOf(movedTo) - columnOf(movedFrom)) + Math.abs(rowOf(movedTo) - rowOf(movedFrom));
}

/** A long way is covered faster, so that no move keeps the player waiting. */
export function glideFrames(): number {
  if (lastMove === Move.Refused) return 0;
  return Math.min(cellsMoved() * 3 + (lastMove === Move.Swim ? 9 : 5), 22);
}

export function isGliding(): boolean {
  return age() < glideFrames();
}
