/** Sends on every actor that is at rest on a teleport. */
import { lastTeleport, previousTeleport } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { actorCount, actors, CHIP, claimed, isActor, relocate, slotCount, State } from "./actors.ts";
import { mayMove, Occasion } from "./allowed.ts";
import { strand } from "./chip.ts";
import { terrain } from "./ground.ts";

/** Lost claims: a block or monster unclaims every teleport that it rejects, even an occupied one. */
function findExit(actor: number): number {
  const own = actors[actor].cell;
  let cell = own;
  if (actor !== CHIP) claimed[own] = 0;
  do {
    cell = previousTeleport[cell];
    if (!claimed[cell] && mayMove(actor, cell, actors[actor].facing, Occasion.Looking)) return cell;
    if (actor !== CHIP) claimed[cell] = 0;
  } while (cell !== own);
  return NOWHERE;
}

function teleport(slot: number): void {
  const actor = actors[slot];
  const exit = findExit(slot);
  if (exit !== NOWHERE) {
    relocate(slot, exit);
    actor.arrivedOn = 0;
    actor.state |= State.JustTeleported;
  }
  if (slot !== CHIP) claimed[actor.cell] = 1;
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
    if (terrain[actors[slot].cell] === Tile.Teleport && actors[slot].distance === 0 && isActor(slot))
      teleport(slot);
  }
}
