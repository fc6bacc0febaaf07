/** The terrain, one tile a cell, and what changes all over it: toggle walls and random force floors. */
import { DIRECTION_MASK, Turn, turned } from "../chips/directions.ts";
import { Direction, slideOf } from "../chips/layout.ts";
import { toggleCells, toggleCount, upper } from "../chips/level.ts";
import { admit, ANYONE, arrowOf, CHIP_ONLY, isForceFloor, isIce, toggled } from "../chips/terrain.ts";
import { Tile } from "../chips/tiles.ts";
import { io, Register } from "../console.ts";

/** Once the actors are lifted off, the upper layer is the terrain. */
export { upper as terrain } from "../chips/level.ts";

export enum Surface {
  Plain,
  Ice,
  Force,
  /** A trap or clone machine. */
  Holding,
}
/** By tile. */
export const surface = new Uint8Array(Tile.Count);

export let isTogglePending = false;
/** All random force floors share one direction. */
let randomDirection = Direction.North;

export function loadGround(): void {
  admit(ANYONE, Tile.ForceRandom);
  admit(CHIP_ONLY, Tile.GreenKey, Tile.SuctionBoots);
  admit(CHIP_ONLY, Tile.Hint);
  admit(CHIP_ONLY, Tile.Exit);
  // These walls refuse Chip only after he has pushed any block that lies on them.
  admit(CHIP_ONLY, Tile.HiddenWall);
  admit(CHIP_ONLY, Tile.RealBlueWall);
  for (let tile = Tile.Ice; tile <= Tile.ForceRandom; tile++) {
    if (isIce(tile)) surface[tile] = Surface.Ice;
    if (isForceFloor(tile)) surface[tile] = Surface.Force;
  }
  surface[Tile.Trap] = surface[Tile.Cloner] = Surface.Holding;
  randomDirection = slideOf(io[Register.Options]) & DIRECTION_MASK;
}

/** Cancelled presses: the walls switch on the next tick, so a second press before then undoes the first. */
export function pressGreen(): void {
  isTogglePending = !isTogglePending;
}

export function applyToggle(): void {
  isTogglePending = false;
  for (let index = 0; index < toggleCount; index++)
    upper[toggleCells[index]] = toggled(upper[toggleCells[index]]);
}

export function forceOf(tile: Tile): Direction {
  return tile === Tile.ForceRandom ? randomDirection : arrowOf(tile);
}

/** Random force floors are not random: each use turns them clockwise. */
export function useForce(tile: Tile): Direction {
  if (tile === Tile.ForceRandom) randomDirection = turned(randomDirection, Turn.Right);
  return forceOf(tile);
}
