/** Which frame of a picture to show. */
import { io, Register } from "../../console.ts";
import { Direction } from "../layout.ts";
import { subtick } from "../rules/clock.ts";

/** The art has its facings anticlockwise from north. */
export function artFacing(direction: Direction): number {
  return -direction & 3;
}

/** How far the picture is ahead of the rules: while the ending plays, or when the host draws ahead. */
export function framesAhead(): number {
  return io[Register.Frame] - subtick - 1;
}
