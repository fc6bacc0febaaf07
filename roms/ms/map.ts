/** The two layers. Under these rules Chip, monsters and blocks are tiles in them. */
import { DIRECTION_MASK } from "../chips/directions.ts";
import { lower, upper } from "../chips/level.ts";
import { isToggleWall } from "../chips/terrain.ts";
import { isCloneBlock, isMonsterTile, kindOf, Tile } from "../chips/tiles.ts";
import { MAX_MAP_CELLS } from "../console.ts";
import { cellCount } from "../grid.ts";

/** Marks move between the layers with their tile. The upper tile's are `UPPER_SHIFT` bits higher. */
export enum Mark {
  /** A teleport or toggle wall that never works. */
  Dead = 1,
  /** A button that a pushed block is on, and that has yet to act. */
  Pending = 2,
  /** A clone machine whose clone has not left. */
  Busy = 4,
  /** A trap that a mutant block has slid into. */
  HoldsMutant = 8,
}
export const UPPER_SHIFT = 4;
export const marks = new Uint8Array(MAX_MAP_CELLS);

export function isMarkedBelow(cell: number, mark: Mark): boolean {
  return (marks[cell] & mark) !== 0;
}

export function isMarkedAbove(cell: number, mark: Mark): boolean {
  return (marks[cell] & (mark << UPPER_SHIFT)) !== 0;
}

export function isPlayerTile(tile: Tile): boolean {
  return tile >= Tile.Player || (tile & ~DIRECTION_MASK) === Tile.Swimmer;
}

export function isCreatureTile(tile: Tile): boolean {
  return tile >= Tile.Swimmer ? tile < Tile.BlueKey || tile >= Tile.Player : isCloneBlock(tile);
}

/** Keys, footwear and creatures are the tiles that terrain shows through. */
export function isItemOrCreature(tile: Tile): boolean {
  return tile >= Tile.Swimmer || isCloneBlock(tile);
}

export function terrainAt(cell: number): Tile {
  if (!isItemOrCreature(upper[cell])) return upper[cell];
  return isItemOrCreature(lower[cell]) ? Tile.Floor : lower[cell];
}

/** Lays a tile on top of a cell. The old lower tile is lost. */
export function cover(cell: number, tile: Tile): void {
  lower[cell] = upper[cell];
  upper[cell] = tile;
  marks[cell] >>= UPPER_SHIFT;
}

export function uncover(cell: number): void {
  upper[cell] = lower[cell];
  lower[cell] = Tile.Floor;
  marks[cell] <<= UPPER_SHIFT;
}

export function isMonsterOrSwimmer(tile: Tile): boolean {
  return isMonsterTile(tile) || kindOf(tile) === Tile.Swimmer;
}

/** Dead tiles: a teleport or toggle wall that starts under anything but a monster never works. */
export function markDeadTiles(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    const tile = lower[cell];
    if ((tile === Tile.Teleport || isToggleWall(tile)) && !isMonsterOrSwimmer(upper[cell]))
      marks[cell] = Mark.Dead;
  }
}
