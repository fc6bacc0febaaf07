/** What a cell does, in every sub-tick, to an actor that ends its turn at rest there. */
import { Direction, Item, Terrain } from "../layout.ts";
import { actors, is, Slide, State } from "./actors.ts";
import { arrive, isFireproof } from "./arriving.ts";
import {
  firstWall,
  isForceFloor,
  isIce,
  isIceCorner,
  isJet,
  isTeleport,
  item,
  modifier,
  terrain,
} from "./board.ts";
import { nextForceDirection } from "./chance.ts";
import { supplyAll } from "./circuits.ts";
import { ALL_SIDES, back } from "./directions.ts";
import { Death, destroy } from "./endings.ts";
import { has } from "./inventory.ts";
import { meetBomb } from "./items.ts";
import { isBlock, isFemale, isPlayer, isRemains, isTank, Kind } from "./kinds.ts";
import { attempt, gripsForceFloors } from "./movement.ts";
import { leaveGate, restOnTeleport } from "./teleports.ts";

/** A corner turns whatever is on it, sliding or not. */
function restOnIce(slot: number, tile: Terrain): void {
  const actor = actors[slot];
  const isBlocked = is(slot, State.Blocked);
  if (has(slot, Item.Skates)) return;
  if (isFemale(actor.kind)) {
    if (isBlocked) arrive(slot);
    return;
  }
  if (isBlocked) {
    actor.slide = Slide.Hard;
    actor.facing = back(actor.facing);
  }
  // Walls to the north and east, or opposite, exchange north with west; the other two exchange it with east.
  if (isIceCorner(tile) && actor.kind !== Kind.Ghost)
    actor.facing ^= firstWall(tile) & 1 ? Direction.East : Direction.West;
  if (isBlocked) attempt(slot, actor.facing);
}

/** A player whose override is refused is carried on in the same sub-tick. */
function restOnForceFloor(slot: number, tile: Terrain): void {
  const actor = actors[slot];
  if (isRemains(actor.kind)) return;
  if (is(slot, State.Blocked)) arrive(slot);
  if (gripsForceFloors(slot)) return;
  actor.slide = Slide.Soft;
  actor.facing = tile === Terrain.ForceRandom ? nextForceDirection() : tile - Terrain.ForceNorth;
  if (is(slot, State.Blocked)) attempt(slot, actor.facing);
}

export function rest(slot: number): void {
  const { cell } = actors[slot];
  if (item[cell] === Item.RedBomb) meetBomb(slot);
  const tile = terrain[cell];
  if (tile === Terrain.Floor) {
    if (has(slot, Item.LightningBolt) && modifier[cell] & ALL_SIDES) supplyAll(cell);
  } else if (isIce(tile)) restOnIce(slot, tile);
  else if (isForceFloor(tile)) restOnForceFloor(slot, tile);
  else if (isTeleport(tile)) restOnTeleport(slot, tile);
  else if (tile === Terrain.PinkButton) supplyAll(cell);
  else if (tile === Terrain.JetOn && !isFireproof(slot)) destroy(slot, Death.Burnt);
  else if (is(slot, State.InGate)) leaveGate(slot);
}

/** Resting may do something here, now or once the terrain has been switched. */
function isRestless(cell: number): boolean {
  const tile = terrain[cell];
  return (
    item[cell] === Item.RedBomb ||
    isIceCorner(tile) ||
    isForceFloor(tile) ||
    isJet(tile) ||
    tile === Terrain.PinkButton
  );
}

/** Whether an actor at rest has been removed, or will do nothing until something else changes it. */
export function isDormant(slot: number): boolean {
  const { kind, cell, intent, queued, slide, tools } = actors[slot];
  if (kind === Kind.None) return true;
  if (!isBlock(kind) && (!is(slot, State.Held) || isPlayer(kind) || isTank(kind))) return false;
  const isIdle =
    intent === Direction.None && queued === Direction.None && slide === Slide.None && tools === 0;
  return isIdle && !is(slot, State.Blocked | State.Towed | State.InGate) && !isRestless(cell);
}
