/** Which player is active, and what he makes of the keys. */
import { HORIZONTAL, VERTICAL } from "../../arrows.ts";
import { Key, play, sound } from "../../console.ts";
import { CYCLE, DROP, spendTaps, SWITCH, takeAction, takeArrows } from "../controls.ts";
import { Direction, Flag, Item } from "../layout.ts";
import { actors, HEAD, is, mark, NOBODY, remove, Slide, State } from "./actors.ts";
import { mayMove } from "./allowed.ts";
import { hasFlag, isForceFloor, terrain } from "./board.ts";
import { isBeat } from "./clock.ts";
import { Death, death } from "./endings.ts";
import { cycleTools, has, toolCount } from "./inventory.ts";
import { dropTool } from "./items.ts";
import { isPlayer, Kind } from "./kinds.ts";
import { pushCount } from "./pushing.ts";

export let active = NOBODY;
/** A cloned player counts when he exits, but not when he is made. */
export let stillToExit = 0;
/** The player whom the view follows: the active one, or the one who ended the level, who was then of `lastKind`. */
export let followed = NOBODY;
export let lastKind = Kind.Chip;

function activate(slot: number): void {
  active = slot;
  if (slot !== NOBODY && death === Death.None) followed = slot;
}

export function countPlayer(slot: number): void {
  if (stillToExit++ === 0) activate(slot);
}

function firstPlayerAfter(start: number): number {
  let slot = actors[start].earlier;
  while (slot !== NOBODY && !isPlayer(actors[slot].kind)) slot = actors[slot].earlier;
  return slot;
}

/** The nearest player before this one in the list, wrapping round. Players never sleep, so all are in the chain. */
function nextPlayer(slot: number): number {
  return firstPlayerAfter(slot) || firstPlayerAfter(HEAD);
}

export function exitPlayer(slot: number): void {
  if (slot === followed) lastKind = actors[slot].kind;
  remove(slot);
  stillToExit--;
  if (slot === active) activate(nextPlayer(slot));
  if (stillToExit > 0) play(sound("teleport"));
}

export function losePlayer(slot: number): void {
  followed = slot;
  lastKind = actors[slot].kind;
  if (slot === active) active = NOBODY;
}

function act(slot: number, isFree: boolean): void {
  spendTaps();
  if (stillToExit > 1 && takeAction(SWITCH)) {
    activate(nextPlayer(slot));
    play(sound("swap"));
  }
  if (toolCount(slot) > 1 && takeAction(CYCLE)) {
    cycleTools(slot);
    play(sound("swap"));
  }
  if (isFree && toolCount(slot) > 0 && !hasFlag(Flag.Cc1Boots) && takeAction(DROP)) dropTool(slot);
}

/** With two arrows both ways are tested, and a test pushes: so a player can slap a block aside as he walks on. */
function steer(slot: number, arrows: number): void {
  const actor = actors[slot];
  const pushesBefore = pushCount;
  const vertical = arrows & Key.Up ? Direction.North : Direction.South;
  const horizontal = arrows & Key.Left ? Direction.West : Direction.East;
  const mayGoVertical = (arrows & VERTICAL) !== 0 && mayMove(slot, vertical);
  const mayGoHorizontal = (arrows & HORIZONTAL) !== 0 && mayMove(slot, horizontal);
  const prefersVertical = mayGoVertical && (!mayGoHorizontal || actor.facing === vertical);
  actor.intent = prefersVertical || !(arrows & HORIZONTAL) ? vertical : horizontal;

  const hasFailed = !mayGoVertical && !mayGoHorizontal;
  const isForced = isForceFloor(terrain[actor.cell]) && !has(slot, Item.SuctionBoots);
  mark(slot, State.Override, hasFailed && actor.slide === Slide.Soft);
  mark(slot, State.Straining, pushCount !== pushesBefore || (hasFailed && !isForced));
  if (pushCount !== pushesBefore) play(sound("push"));
  else if (hasFailed && !isForced) play(sound("bump"));
}

/** After a switch he still finishes this decision, with the same keys. */
export function decideForPlayer(slot: number): void {
  const actor = actors[slot];
  const hasKeys = isBeat && slot === active;
  const isFree = actor.slide === Slide.None || (actor.slide === Slide.Soft && is(slot, State.Override));
  if (hasKeys) act(slot, isFree);
  if (isBeat) mark(slot, State.Straining, false);
  actor.intent = Direction.None;
  const arrows = hasKeys && isFree ? takeArrows() : 0;
  if (arrows !== 0) steer(slot, arrows);
  else if (actor.slide !== Slide.None) {
    actor.intent = actor.facing;
    if (actor.slide === Slide.Soft && isBeat) mark(slot, State.Override, true);
  }
}
