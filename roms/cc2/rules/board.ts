/** The layers of each cell, and the families of terrain and items. */
import { levelByte } from "../../console.ts";
import { Cover, Direction, Flag, Header, Item, MAX_CELLS, Terrain } from "../layout.ts";
import { Turn, turned, turnedSides } from "./directions.ts";

export const terrain = new Uint8Array(MAX_CELLS);
/** It outlasts its terrain, so a floor that turns into something else and back has its wires again. */
export const modifier = new Uint16Array(MAX_CELLS);
export const item = new Uint8Array(MAX_CELLS);
export const cover = new Uint8Array(MAX_CELLS);
/** The slot of the one actor that tests, buttons and blasts find here. Others in the cell are absent. */
export const occupant = new Uint16Array(MAX_CELLS);
/** A button's trap, cloner or flame jet. For a hint, how many hints come before it. */
export const target = new Int16Array(MAX_CELLS);

export function hasFlag(flag: Flag): boolean {
  return (levelByte(Header.Flags) & flag) !== 0;
}

export function headerNumber(at: Header): number {
  return levelByte(at) | (levelByte(at + 1) << 8);
}

export function isIce(tile: Terrain): boolean {
  return tile >= Terrain.Ice && tile <= Terrain.IceSouthEast;
}

export function isIceCorner(tile: Terrain): boolean {
  return tile >= Terrain.IceSouthWest && tile <= Terrain.IceSouthEast;
}

export function isSwivel(tile: Terrain): boolean {
  return tile >= Terrain.SwivelSouthWest && tile <= Terrain.SwivelSouthEast;
}

/** Of an ice corner's or a swivel's two walls, the first in clockwise order. */
export function firstWall(tile: Terrain): Direction {
  return turned(Direction.South, tile - (isSwivel(tile) ? Terrain.SwivelSouthWest : Terrain.IceSouthWest));
}

/** The side mask of an ice corner's or a swivel's walls. */
export function cornerWalls(tile: Terrain): number {
  return turnedSides(3, firstWall(tile) as number as Turn);
}

export function turnSwivel(cell: number, turn: Turn): void {
  terrain[cell] = Terrain.SwivelSouthWest + turned(terrain[cell] - Terrain.SwivelSouthWest, turn);
}

export function isFixedForceFloor(tile: Terrain): boolean {
  return tile >= Terrain.ForceNorth && tile <= Terrain.ForceWest;
}

export function isForceFloor(tile: Terrain): boolean {
  return isFixedForceFloor(tile) || tile === Terrain.ForceRandom;
}

export function isTeleport(tile: Terrain): boolean {
  return tile >= Terrain.RedTeleport && tile <= Terrain.GreenTeleport;
}

export function isTrap(tile: Terrain): boolean {
  return tile === Terrain.OpenTrap || tile === Terrain.ClosedTrap;
}

export function isJet(tile: Terrain): boolean {
  return tile === Terrain.JetOff || tile === Terrain.JetOn;
}

export function isToggleWall(tile: Terrain): boolean {
  return tile === Terrain.ToggleClosed || tile === Terrain.ToggleOpen;
}

export function isPurpleWall(tile: Terrain): boolean {
  return tile === Terrain.PurpleOpen || tile === Terrain.PurpleClosed;
}

export function isKey(thing: Item): boolean {
  return thing >= Item.RedKey && thing <= Item.GreenKey;
}

export function isGreenItem(thing: Item): boolean {
  return thing === Item.GreenChip || thing === Item.GreenBomb;
}

/** The four tools that the first game has too. */
export function isCc1Boot(thing: Item): boolean {
  return thing >= Item.Skates && thing <= Item.Flippers;
}

export function isTool(thing: Item): boolean {
  // prettier-ignore
  switch (thing) {
    case Item.Dynamite: case Item.Helmet: case Item.HikingBoots: case Item.LightningBolt: case Item.BowlingBall:
    case Item.RailPass: case Item.Foil: case Item.Eye: case Item.Bribe: case Item.SpeedBoots: case Item.Hook:
      return true;
    default:
      return isCc1Boot(thing);
  }
}

/** A key or tool under a ban sign refuses nobody, and is not taken or lit. */
export function isInert(cell: number): boolean {
  return (
    (cover[cell] & Cover.BanSign) !== 0 &&
    (isKey(item[cell]) || isTool(item[cell])) &&
    !hasFlag(Flag.Cc1Boots)
  );
}
