/**
 * The actor list. Its order is the order of creation, and the rules go through it from the end. Most actors are blocks
 * that lie still, so only those that are awake are chained. Whatever changes another actor must wake it.
 */
import { records } from "../../console.ts";
import { Direction, MAX_CELLS } from "../layout.ts";
import { occupant } from "./board.ts";
import { Death, noteDeath } from "./endings.ts";
import { Kind } from "./kinds.ts";

export const NOBODY = 0;
/** The slot that the chain starts from. It holds no actor. */
export const HEAD = 0;
/** More than one for each cell, since an actor need not be its cell's occupant. */
const MAX_SLOTS = MAX_CELLS + 2000;

export enum Slide {
  None,
  /** A player may steer out of it, once he has override. */
  Soft,
  Hard,
}

export enum State {
  /** From setting off until the arrival is over. */
  Moving = 1 << 0,
  /** By a trap, a cloner or a gate. */
  Held = 1 << 1,
  /** The latest attempt in this sub-tick failed. */
  Blocked = 1 << 2,
  /** A block that is about to follow its queued direction, and cannot be pushed. */
  Committed = 1 << 3,
  Towed = 1 << 4,
  HasTowed = 1 << 5,
  Override = 1 << 6,
  /** A player who is pushing at something. Mirrors copy that as they do a move. */
  Straining = 1 << 7,
  /** A tank that will turn round. */
  Reversal = 1 << 8,
  /** A push of this block is being tested, further up the same chain of tests. */
  BeingPushed = 1 << 9,
  InGate = 1 << 10,
  Awake = 1 << 11,
}

export const actors = records(MAX_SLOTS, {
  kind: Uint8Array,
  state: Uint16Array,
  /** A moving actor is in its destination from the moment it sets off. */
  cell: Uint16Array,
  facing: Uint8Array,
  /** Sub-ticks until it arrives, and those of the whole move. */
  cooldown: Uint8Array,
  duration: Uint8Array,
  slide: Uint8Array,
  // Directions: the one to try on its turn, the one that a push or a hook has left a block, and a tank's.
  intent: Uint8Array,
  queued: Uint8Array,
  order: Uint8Array,
  /** An arrow block's side mask. */
  arrows: Uint8Array,
  /** The life of remains, the fuse of dynamite, or a rover's count of decisions. */
  timer: Uint16Array,
  // inventory.ts packs both.
  keys: Int32Array,
  tools: Int32Array,
  /** Counts the actors that were created before it. */
  serial: Int32Array,
  /** The slot of the next actor towards the list's start that is awake. Vacant slots have a chain of their own. */
  earlier: Uint16Array,
});

let created = 0;
let slotsUsed = 0;
let firstVacant = NOBODY;

/** Whether the actor has any of these states. */
export function is(slot: number, states: number): boolean {
  return (actors[slot].state & states) !== 0;
}

export function mark(slot: number, states: number, isSet: boolean): void {
  if (isSet) actors[slot].state |= states;
  else actors[slot].state &= ~states;
}

export function wake(slot: number): void {
  if (is(slot, State.Awake)) return;
  let later = HEAD;
  while (actors[later].earlier !== NOBODY && actors[actors[later].earlier].serial > actors[slot].serial)
    later = actors[later].earlier;
  actors[slot].earlier = actors[later].earlier;
  actors[later].earlier = slot;
  mark(slot, State.Awake, true);
}

/** Takes an actor out of the chain, where it follows `later`. Only now is a removed actor's slot free. */
export function putToSleep(slot: number, later: number): void {
  actors[later].earlier = actors[slot].earlier;
  mark(slot, State.Awake, false);
  if (actors[slot].kind !== Kind.None) return;
  actors[slot].earlier = firstVacant;
  firstVacant = slot;
}

function vacantSlot(): number {
  const slot = firstVacant;
  if (slot !== NOBODY) {
    firstVacant = actors[slot].earlier;
    return slot;
  }
  if (slotsUsed === MAX_SLOTS - 1) noteDeath(Death.Overcrowded);
  else slotsUsed++;
  return slotsUsed;
}

/** The new actor joins the end of the list, and becomes its cell's occupant. */
export function create(kind: Kind, cell: number, facing: Direction): number {
  const slot = vacantSlot();
  const actor = actors[slot];
  actor.kind = kind;
  actor.cell = cell;
  actor.facing = facing;
  actor.state &= State.Awake;
  actor.cooldown = actor.duration = actor.slide = actor.arrows = actor.timer = actor.keys = actor.tools = 0;
  actor.intent = actor.queued = actor.order = Direction.None;
  actor.serial = created++;
  occupant[cell] = slot;
  wake(slot);
  return slot;
}

/** Empties the actor's cell, even if the occupant is somebody else. */
export function remove(slot: number): void {
  wake(slot);
  occupant[actors[slot].cell] = NOBODY;
  actors[slot].kind = Kind.None;
  actors[slot].state = State.Awake;
}

export function relocate(slot: number, cell: number): void {
  occupant[actors[slot].cell] = NOBODY;
  actors[slot].cell = cell;
  occupant[cell] = slot;
}
