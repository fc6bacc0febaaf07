/** The pace of idle animations, for the games that share their art. */
import { Video, video } from "./console.ts";

/** Each picture of an animation is shown for 2 to this power frames. */
export enum Pace {
  Fast = 2,
  Medium,
  Slow,
}

/** Which of an animation's four pictures is due. */
export function phase(pace: Pace): number {
  return (video[Video.Clock] >> pace) & 3;
}
