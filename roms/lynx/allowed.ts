/** Whether a move is allowed. The test has side effects, which depend on the occasion. */
import { back, neighbour } from "../chips/directions.ts";
import { isLocked } from "../chips/inventory.ts";
import { allows, isDisguisedWall, isToggleWall, isWalled, toggled, Who } from "../chips/terrain.ts";
import type { Direction } from "../chips/layout.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { actorAt, actors, CHIP, claimed, hasAnimation, NOBODY, removeAnimation, wake } from "./actors.ts";
import { surfaceFor } from "./chip.ts";
import { forceOf, isTogglePending, Surface, terrain } from "./ground.ts";
import { departAndStep } from "./movement.ts";

export enum Occasion {
  /** Looking for a teleport's exit: nothing changes. */
  Looking,
  /** Chip deciding: a block in his way turns, and is told to go. */
  Probing,
  /** A monster deciding, or anyone setting off: animations go, and Chip's pushes happen at once. */
  Acting,
  /** The same, out of a trap or clone machine. */
  Releasing,
}

function mayLeave(actor: number, tile: Tile, direction: Direction, occasion: Occasion): boolean {
  if (isWalled(tile, direction)) return false;
  const ground = surfaceFor(actor, tile);
  if (ground === Surface.Holding) return occasion === Occasion.Releasing;
  return ground !== Surface.Force || forceOf(tile) !== back(direction);
}

function push(slot: number, direction: Direction, occasion: Occasion): boolean {
  const block = actors[slot];
  if (block.distance > 0) return false;
  const isAllowed = mayMove(slot, block.cell, direction, Math.min(occasion, Occasion.Acting));
  if (occasion === Occasion.Looking) return isAllowed;
  block.facing = direction;
  if (!isAllowed) return false;
  wake(slot);
  // Slapping: a probe sends the block off even if Chip then goes another way.
  if (occasion === Occasion.Probing) block.chosen = direction;
  else departAndStep(slot);
  play(sound("push"));
  return true;
}

function chipMayEnter(cell: number, tile: Tile, direction: Direction, occasion: Occasion): boolean {
  if (!allows(tile, Who.Chip, direction) || isLocked(tile) || hasAnimation(cell)) return false;
  const other = actorAt(cell, CHIP + 1);
  if (other !== NOBODY && actors[other].kind === Tile.Block && !push(other, direction, occasion))
    return false;
  if (!isDisguisedWall(tile)) return true;
  if (occasion >= Occasion.Acting) {
    terrain[cell] = Tile.Wall;
    play(sound("wall"));
  }
  return false;
}

export function mayMove(slot: number, from: number, direction: Direction, occasion: Occasion): boolean {
  const actor = actors[slot];
  const to = neighbour(from, direction);
  if (to === NOWHERE) return false;
  if (terrain[from] !== Tile.Floor && !mayLeave(slot, terrain[from], direction, occasion)) return false;
  let tile = terrain[to];
  if (isTogglePending && isToggleWall(tile)) tile = toggled(tile);
  if (actor.kind === Tile.Player) return chipMayEnter(to, tile, direction, occasion);

  const isBlock = actor.kind === Tile.Block;
  if (claimed[to] || !allows(tile, isBlock ? Who.Block : Who.Monster, direction)) return false;
  if (tile === Tile.Fire && !isBlock && actor.kind !== Tile.Fireball) return false;
  if (occasion >= Occasion.Acting) removeAnimation(to);
  return true;
}
