/** How actors are destroyed, and how the level is won or lost. */
import { lose, play, sound, text, win } from "../../console.ts";
import { Direction, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, create, remove, wake } from "./actors.ts";
import { terrain } from "./board.ts";
import { releaseButton } from "./buttons.ts";
import { countDown, isLastSubtick, subtick } from "./clock.ts";
import { isPlayer, Kind } from "./kinds.ts";
import { losePlayer, stillToExit } from "./players.ts";

export const REMAINS_LIFE = 16;

export enum Death {
  None,
  /** This and the next leave a splash. */
  Drowned,
  Slimed,
  Burnt,
  Bombed,
  Caught,
  Crushed,
  OutOfTime,
  /** The original game would hang or crash here. */
  Hang,
  Overcrowded,
}

/** Indexed by `Death`. */
const LOSSES = [
  { reason: 0, sound: 0 },
  { reason: text("drowned"), sound: sound("drown") },
  { reason: text("slimed"), sound: sound("drown") },
  { reason: text("burnt"), sound: sound("burn") },
  { reason: text("bomb"), sound: sound("bomb") },
  { reason: text("caught"), sound: sound("caught") },
  { reason: text("crushed"), sound: sound("caught") },
  { reason: text("out of time"), sound: sound("timeout") },
  { reason: text("the original game would crash here"), sound: sound("timeout") },
  { reason: text("too many creatures"), sound: sound("timeout") },
];

/** Why the level will be lost at the end of this sub-tick. */
export let death = Death.None;

export function noteDeath(cause: Death): void {
  if (death === Death.None) death = cause;
}

/** The actor becomes remains, and keeps all its other state. Whatever it was doing goes on with those. */
export function destroy(slot: number, cause: Death): void {
  const actor = actors[slot];
  const isSplash = cause <= Death.Slimed;
  wake(slot);
  if (isPlayer(actor.kind)) {
    noteDeath(cause);
    losePlayer(slot);
  } else playAt(actor.cell, isSplash ? sound("splash") : sound("bomb"));
  actor.kind = isSplash ? Kind.Splash : Kind.Explosion;
  actor.timer = REMAINS_LIFE;
  if (terrain[actor.cell] === Terrain.BrownButton) releaseButton(actor.cell);
}

export function createRemains(kind: Kind, cell: number): void {
  const slot = create(kind, cell, Direction.North);
  actors[slot].timer = REMAINS_LIFE;
}

export function ageRemains(slot: number): void {
  if (--actors[slot].timer === 0) remove(slot);
}

/** The last exit wins even if a player has died in the same sub-tick. */
export function checkEnding(): void {
  if (stillToExit <= 0 && death < Death.Hang) {
    if (death === Death.None) countDown();
    win(subtick);
    play(sound("win"));
    return;
  }
  if (isLastSubtick()) {
    countDown();
    noteDeath(Death.OutOfTime);
  }
  if (death === Death.None) return;
  lose(LOSSES[death].reason);
  play(LOSSES[death].sound);
}
