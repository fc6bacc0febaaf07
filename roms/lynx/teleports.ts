/** Sends on every actor that is at rest on a teleport. */
import { lastTeleport, previousTeleport } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import {
  actorCount,
  arrivedOn,
  cellOf,
  CHIP,
  claimed,
  distance,
  facing,
  isActor,
  relocate,
  slotCount,
  State,
  state,
} from "./actors.ts";
import { mayMove, Occasion } from "./allowed.ts";
import { strand } from "./chip.ts";
import { terrain } from "./ground.ts";

/** Lost claims: a block or monster unclaims every teleport that it rejects, even an occupied one. */
function findExit(actor: number): number {
  const own = cellOf[actor];
  let cell = own;
  if (actor !== CHIP) claimed[own] = 0;
  do {
    cell = previousTeleport[cell];
    if (!claimed[cell] && mayMove(actor, cell, facing[actor], Occasion.Looking)) return cell;
    if (actor !== CHIP) claimed[cell] = 0;
  } while (cell !== own);
  return NOWHERE;
}

function teleport(actor: number): void {
  const exit = findExit(actor);
  if (exit !== NOWHERE) {
    relocate(actor, exit);
    arrivedOn[actor] = 0;
    state[actor] |= State.JustTeleported;
  }
  if (actor !== CHIP) claimed[cellOf[actor]] = 1;
  else if (exit === NOWHERE) strand();
  else play(sound("teleport"));
}

function isAnyTeleportOccupied(): boolean {
  let cell = lastTeleport;
  do {
    if (actorCount[cell] > 0) return true;
    cell = previousTeleport[cell];
  } while (cell !== lastTeleport);
  return false;
}

export function teleportAll(): void {
  if (lastTeleport === NOWHERE || !isAnyTeleportOccupied()) return;
  for (let slot = slotCount - 1; slot >= 0; slot--) {
    if (terrain[cellOf[slot]] === Tile.Teleport && distance[slot] === 0 && isActor(slot)) teleport(slot);
  }
}
