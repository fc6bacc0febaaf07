/** The slot list. A slot holds an actor or an animation, or is vacant; slots never shift. */
import { stepping, tick } from "../chips/clock.ts";
import { Direction } from "../chips/layout.ts";
import { Tile } from "../chips/tiles.ts";
import { MAX_MAP_CELLS, records } from "../console.ts";

const MAX_SLOTS = 0xffff;
export const NOBODY = -1;
export const CHIP = 0;

/** What a slot holds if not an actor, whose kind is `Tile.Player`, `Tile.Block` or a monster's tile. */
export enum Slot {
  Vacant,
  Splash,
  Explosion,
}

export enum State {
  JustTeleported = 1,
  /** A tank that a blue button will reverse at the start of the next tick. */
  ReversalPending = 2,
}

/** A whole move, in the eighths of a cell that `distance` counts. */
export const CELL_DISTANCE = 8;

export let slotCount = 0;
export const actors = records(MAX_SLOTS, {
  kind: Uint8Array,
  /** A moving actor is in its destination from the moment it sets off. */
  cell: Uint16Array,
  facing: Uint8Array,
  /** How far an actor has still to go; 0 is at rest. For an animation, the ticks that it has left. */
  distance: Uint8Array,
  // Directions for this tick only.
  chosen: Uint8Array,
  forced: Uint8Array,
  state: Uint8Array,
  /** Where the actor started or was cloned. */
  origin: Uint16Array,
  // Only for drawing: the way an actor last set off, and one more than the tick on which it last came to rest.
  heading: Uint8Array,
  arrivedOn: Int32Array,
});
export const chip = actors[CHIP];

/** Blocks and monsters claim cells. Teleports can make this disagree with where they are. */
export const claimed = new Uint8Array(MAX_MAP_CELLS);
/** One more than the slot of the animation in each cell. */
const animationIn = new Uint16Array(MAX_MAP_CELLS);
// How many actors each cell holds, and their slots xored together: with one actor, that is its slot.
export const actorCount = new Uint16Array(MAX_MAP_CELLS);
const xoredSlots = new Uint16Array(MAX_MAP_CELLS);

// Most slots hold a block that lies still. The others are awake, and are chained from the highest down.
const isAwake = new Uint8Array(MAX_SLOTS + 1);
/** The next slot that is awake. Chip is always the last. */
export const awakeBelow = new Uint16Array(MAX_SLOTS + 1);
export const ABOVE_ALL = MAX_SLOTS;

export function wake(slot: number): void {
  if (isAwake[slot] || slot === CHIP) return;
  let above = ABOVE_ALL;
  while (awakeBelow[above] > slot) above = awakeBelow[above];
  awakeBelow[slot] = awakeBelow[above];
  awakeBelow[above] = slot;
  isAwake[slot] = 1;
}

export function putToSleep(slot: number, above: number): void {
  awakeBelow[above] = awakeBelow[slot];
  isAwake[slot] = 0;
}

export function isActor(slot: number): boolean {
  return actors[slot].kind > Slot.Explosion;
}

function enter(actor: number, cell: number): void {
  actors[actor].cell = cell;
  actorCount[cell]++;
  xoredSlots[cell] ^= actor;
}

function leave(actor: number): void {
  actorCount[actors[actor].cell]--;
  xoredSlots[actors[actor].cell] ^= actor;
}

export function relocate(actor: number, cell: number): void {
  leave(actor);
  enter(actor, cell);
}

/** The lowest slot from `first` on that has an actor in the cell. */
export function actorAt(cell: number, first: number = 0): number {
  if (actorCount[cell] === 0) return NOBODY;
  if (actorCount[cell] === 1) return xoredSlots[cell] >= first ? xoredSlots[cell] : NOBODY;
  let slot = first;
  while (actors[slot].cell !== cell || !isActor(slot)) slot++;
  return slot;
}

export function place(slot: number, tile: Tile, cell: number, direction: Direction): void {
  const actor = actors[slot];
  actor.kind = tile;
  actor.origin = cell;
  actor.facing = direction;
  actor.distance = actor.state = 0;
  actor.chosen = actor.forced = Direction.None;
  slotCount = Math.max(slotCount, slot + 1);
  enter(slot, cell);
  wake(slot);
}

/** The lowest vacant slot, but never Chip's. */
export function vacantSlot(): number {
  let slot = CHIP + 1;
  while (slot < slotCount && actors[slot].kind !== Slot.Vacant) slot++;
  return slot < MAX_SLOTS ? slot : NOBODY;
}

export function vacate(slot: number): void {
  const actor = actors[slot];
  if (isActor(slot)) leave(slot);
  else if (animationIn[actor.cell] === slot + 1) animationIn[actor.cell] = 0;
  actor.kind = Slot.Vacant;
  while (slotCount > 1 && actors[slotCount - 1].kind === Slot.Vacant) slotCount--;
}

export function hasAnimation(cell: number): boolean {
  return animationIn[cell] !== 0;
}

export function removeAnimation(cell: number): void {
  if (hasAnimation(cell)) vacate(animationIn[cell] - 1);
}

export function ageAnimation(slot: number): void {
  if (actors[slot].kind !== Slot.Vacant && --actors[slot].distance === 0) vacate(slot);
}

export const ANIMATION_TICKS = 12;

export function destroy(slot: number, animation: Slot): void {
  const actor = actors[slot];
  const cell = actor.cell;
  if (slot !== CHIP) claimed[cell] = 0;
  leave(slot);
  actor.kind = animation;
  // An animation is a tick shorter when it starts on an even tick, counting the stepping.
  actor.distance = ANIMATION_TICKS - 1 + ((tick + stepping()) & 1);
  animationIn[cell] = slot + 1;
  wake(slot);
}
