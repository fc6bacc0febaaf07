/** Which frame of a picture to show. */
import { io, Register, Video, video } from "../../console.ts";
import { Direction } from "../layout.ts";
import { subtick } from "../rules/clock.ts";

/** Each frame of an animation is shown for 2 to this power sub-ticks. */
export enum Pace {
  Fast = 2,
  Medium,
  Slow,
}

/** Which of an animation's four frames is due. */
export function phase(pace: Pace): number {
  return (video[Video.Clock] >> pace) & 3;
}

/** The art has its facings anticlockwise from north. */
export function artFacing(direction: Direction): number {
  return -direction & 3;
}

/** How far the picture is ahead of the rules: while the ending plays, or when the host draws ahead. */
export function framesAhead(): number {
  return io[Register.Frame] - subtick - 1;
}
