/**
 * Turns the keypad into the keys that the rules see on a beat. A person's tap waits for the player's next decision, and
 * acts once. The keys that have an effect are reported, so live play can be written as a replay.
 */
import { across, HORIZONTAL, VERTICAL, withDiagonal } from "../arrows.ts";
import { ARROW_KEYS, held, io, isHeldFor, Key, newest, pressed, readKeys, Register } from "../console.ts";
import { LITERAL_KEYS } from "./layout.ts";
import { actors, is, Slide, State } from "./rules/actors.ts";
import { isBeat, subtick, WALK_SUBTICKS } from "./rules/clock.ts";
import { active } from "./rules/players.ts";

export const DROP = Key.Action;
export const CYCLE = Key.Action2;
export const SWITCH = Key.Action3;
const ACTIONS = DROP | CYCLE | SWITCH;
/** This wait is longer than a tap and shorter than a step, so a held key walks on without a pause. */
const REPEAT_AFTER = WALK_SUBTICKS - 1;
/** A tap outlasts a step, but not a long slide. */
const TAP_LIFE = WALK_SUBTICKS + 2;

/** The keys of this beat, without the actions that have been used. */
let keys = 0;
/** Presses that no player has yet decided on. */
let taps = 0;
let pressedOn = -TAP_LIFE;
/** The newest arrow has not had its move yet, because the player was sliding. */
let isOwedMove = false;

function liveArrows(): number {
  const arrows = taps & ARROW_KEYS || (isOwedMove || isHeldFor(REPEAT_AFTER) ? newest : 0);
  return arrows && withDiagonal(arrows);
}

export function readControls(): void {
  readKeys();
  if ((io[Register.Input] & (LITERAL_KEYS | Key.Click)) === LITERAL_KEYS) {
    keys = held;
    return;
  }
  if (pressed !== 0) pressedOn = subtick;
  else if (subtick - pressedOn > TAP_LIFE) taps = 0;
  if (pressed & ARROW_KEYS) {
    taps = (taps & ACTIONS) | newest;
    isOwedMove = true;
  }
  taps |= pressed & ACTIONS;
  if (pressed === Key.Wait) io[Register.Acted] = Key.Wait;
  if (isBeat) keys = liveArrows() | (taps & ACTIONS);
}

/** The active player is deciding on a beat, so a tap that he cannot use now is lost. */
export function spendTaps(): void {
  taps = 0;
}

export function takeAction(key: Key): boolean {
  if (!(keys & key)) return false;
  keys &= ~key;
  io[Register.Acted] |= key;
  return true;
}

/** Two opposite arrows cancel all. After a switch, two players may take the same arrows. */
export function takeArrows(): number {
  const arrows = keys & ARROW_KEYS;
  if (arrows === 0 || (arrows & VERTICAL) === VERTICAL || (arrows & HORIZONTAL) === HORIZONTAL) return 0;
  isOwedMove = false;
  io[Register.Acted] |= arrows;
  return arrows;
}

export function reportPace(): void {
  const isUnderWay =
    is(active, State.Moving) ||
    (actors[active].slide !== Slide.None && !is(active, State.Blocked | State.Held));
  io[Register.KeyWaiting] = taps ? 1 : 0;
  io[Register.Chord] = taps & ARROW_KEYS ? across(taps) : 0;
  io[Register.Busy] = taps || isUnderWay || subtick - pressedOn < WALK_SUBTICKS - 1 ? 1 : 0;
}
