/** The ways to lose, each with its word, sound and picture. */
import { lose, picture, play, sound, text } from "../console.ts";

export enum Fate {
  Fine,
  Drowned,
  Burnt,
  Bombed,
  Caught,
  Crushed,
  OutOfTime,
}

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

export function suffer(fate: Fate): void {
  lose(REASONS[fate]);
  play(SOUNDS[fate]);
}

export function fatePicture(fate: Fate): number {
  if (fate === Fate.Drowned) return picture("drowned");
  if (fate === Fate.Burnt) return picture("burnt");
  return fate === Fate.OutOfTime ? picture("player") + 6 : picture("explosion") + 1;
}
