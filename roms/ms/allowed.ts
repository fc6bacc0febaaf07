/** Whether a move is allowed. For Chip the test itself reveals walls and pushes blocks. */
import { back, neighbour } from "../chips/directions.ts";
import { isLocked } from "../chips/inventory.ts";
import { lower, upper } from "../chips/level.ts";
import {
  admit,
  allows,
  ANYONE,
  CHIP_ONLY,
  isDisguisedWall,
  isIce,
  isWalled,
  NO_MONSTERS,
  Who,
} from "../chips/terrain.ts";
import type { Direction } from "../chips/layout.ts";
import { isCloneBlock, Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { isCreatureTile, isItemOrCreature, isPlayerTile, terrainAt } from "./map.ts";
import { tryMove } from "./movement.ts";
import { blockAt, CHIP, is, movers, NOBODY, State } from "./movers.ts";
import { stopSliding } from "./sliding.ts";

export function loadEntryRules(): void {
  admit(ANYONE, Tile.Hint);
  admit(ANYONE, Tile.GreenKey, Tile.YellowKey);
  admit(NO_MONSTERS, Tile.Flippers, Tile.SuctionBoots);
  admit(NO_MONSTERS, Tile.ForceRandom);
  admit(NO_MONSTERS, Tile.Exit);
  admit(CHIP_ONLY, Tile.Block);
}

/** Ice corners never stop anyone from leaving. */
export function mayLeave(cell: number, direction: Direction, isReleased: boolean): boolean {
  const tile = lower[cell];
  return tile === Tile.Trap ? isReleased : !isWalled(tile, direction) || isIce(tile);
}

export function monsterMayEnter(
  monster: Tile,
  cell: number,
  direction: Direction,
  atTeleport: boolean,
): boolean {
  let tile = upper[cell];
  if (isPlayerTile(tile)) {
    tile = lower[cell];
    if (isPlayerTile(tile)) return true;
  }
  if (tile === Tile.Fire && (monster === Tile.Bug || monster === Tile.Walker) && !atTeleport) return false;
  return allows(tile, Who.Monster, direction) && lower[cell] !== Tile.Cloner;
}

function blockMayEnter(cell: number, direction: Direction): boolean {
  return (
    isPlayerTile(upper[cell]) || (allows(upper[cell], Who.Block, direction) && lower[cell] !== Tile.Cloner)
  );
}

function push(cell: number, direction: Direction, atTeleport: boolean): boolean {
  const block = blockAt(cell);
  if (block === NOBODY) return false;
  if (!atTeleport) {
    const slide = movers[block].slideDirection;
    if (is(block, State.Sliding) && (slide === direction || slide === back(direction))) return false;
    if (lower[cell] === Tile.Block) lower[cell] = Tile.Floor;
  }
  if (tryMove(block, direction, !atTeleport)) {
    play(sound("push"));
    return true;
  }
  // Ram: a sliding block that cannot be pushed stops sliding.
  stopSliding(block);
  return false;
}

function chipMayEnter(cell: number, direction: Direction, atTeleport: boolean): boolean {
  if (isPlayerTile(upper[cell]) || isCloneBlock(upper[cell])) return false;
  const terrain = terrainAt(cell);
  if (isDisguisedWall(terrain) && !atTeleport) {
    if (isItemOrCreature(upper[cell])) lower[cell] = Tile.Wall;
    else upper[cell] = Tile.Wall;
    play(sound("wall"));
  }
  if (!allows(terrain, Who.Chip, direction) || isLocked(terrain)) return false;
  if (terrain !== Tile.Block) return lower[cell] !== Tile.Cloner;
  if (!push(cell, direction, atTeleport) || lower[cell] === Tile.Cloner) return false;
  // Flick: Chip pushes a block off a tile that he cannot enter, as that tile is only tested afterwards.
  return (atTeleport && terrainAt(cell) === Tile.Block) || chipMayEnter(cell, direction, atTeleport);
}

export function mayEnter(mover: number, cell: number, direction: Direction, atTeleport: boolean): boolean {
  if (cell === NOWHERE) return false;
  if (mover === CHIP) return chipMayEnter(cell, direction, atTeleport);
  if (movers[mover].kind === Tile.Block) return blockMayEnter(cell, direction);
  return monsterMayEnter(movers[mover].kind, cell, direction, atTeleport);
}

export function mayMove(mover: number, direction: Direction): boolean {
  const cell = movers[mover].cell;
  return (
    mayLeave(cell, direction, is(mover, State.Released)) &&
    mayEnter(mover, neighbour(cell, direction), direction, false)
  );
}

/** Whether the cell is free of movers, so that a chip text wire may put one there. */
export function isVacant(cell: number): boolean {
  return !isCreatureTile(upper[cell]) && terrainAt(cell) !== Tile.Block;
}
