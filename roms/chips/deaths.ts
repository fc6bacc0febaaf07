/** The ways to lose, each with its word, sound and picture. */
import { lose, picture, play, sound, text } from "../console.ts";
import { POSES } from "./pictures.ts";
import { Direction } from "./layout.ts";

export enum Death {
  None,
  Drowned,
  Burnt,
  Bombed,
  Caught,
  Crushed,
  OutOfTime,
}

// Both tables are indexed by `Death`.
const REASONS = [
  0,
  text("drowned"),
  text("burnt"),
  text("bomb"),
  text("caught"),
  text("crushed"),
  text("out of time"),
];
const SOUNDS = [
  0,
  sound("drown"),
  sound("burn"),
  sound("bomb"),
  sound("caught"),
  sound("caught"),
  sound("timeout"),
];

const STANDING_PLAYER = picture("player") + Direction.South * POSES;
/** The second of the explosion's three frames. */
const MID_EXPLOSION = picture("explosion") + 1;

export function loseBy(death: Death): void {
  lose(REASONS[death]);
  play(SOUNDS[death]);
}

export function deathPicture(death: Death): number {
  if (death === Death.Drowned) return picture("drowned");
  if (death === Death.Burnt) return picture("burnt");
  return death === Death.OutOfTime ? STANDING_PLAYER : MID_EXPLOSION;
}
