/** What the two rulesets agree on about tiles: walled edges, ice, force floors and who may enter. */
import { back, Turn } from "./directions.ts";
import { Direction } from "./layout.ts";
import { Tile } from "./tiles.ts";

const NORTH = 1 << Direction.North;
const WEST = 1 << Direction.West;
const SOUTH = 1 << Direction.South;
const EAST = 1 << Direction.East;
const ALL_WAYS = NORTH | WEST | SOUTH | EAST;

/** A mover's bits in an entry table, one for each direction of travel, start here. */
export enum Who {
  Chip = 0,
  Block = 4,
  Monster = 8,
}
export const CHIP_ONLY = ALL_WAYS << Who.Chip;
export const NO_MONSTERS = CHIP_ONLY | (ALL_WAYS << Who.Block);
export const ANYONE = NO_MONSTERS | (ALL_WAYS << Who.Monster);

/** By tile: a bit for each edge that has a wall. */
export const walls = new Uint8Array(Tile.Count);
/** By tile: who may enter it, going which way. */
const entry = new Uint16Array(Tile.Count);

export function allows(tile: Tile, who: Who, direction: Direction): boolean {
  return (entry[tile] & (1 << (who + direction))) !== 0;
}

export function allowsSomeMonster(tile: Tile): boolean {
  return entry[tile] >> Who.Monster !== 0;
}

export function isWalled(tile: Tile, edge: Direction): boolean {
  return (walls[tile] & (1 << edge)) !== 0;
}

/** Opens the tiles from `first` to `last` to some movers, except across a walled edge. */
export function admit(movers: number, first: Tile, last: Tile = Tile.Floor): void {
  for (let tile = first; tile <= Math.max(first, last); tile++) {
    // Entering across an edge is travelling away from it, so each wall's bit is turned back.
    const barred = ((walls[tile] << Turn.Back) | (walls[tile] >> Turn.Back)) & ALL_WAYS;
    entry[tile] = movers & ~((barred << Who.Chip) | (barred << Who.Block) | (barred << Who.Monster));
  }
}

/** Each ruleset then adds the tiles on which it differs. Doors, sockets and blocks have further tests. */
export function loadTerrain(): void {
  for (let edge = 0; edge < Direction.None; edge++) walls[Tile.ThinNorth + edge] = 1 << edge;
  walls[Tile.ThinSouthEast] = SOUTH | EAST;
  walls[Tile.IceNorthWest] = NORTH | WEST;
  walls[Tile.IceNorthEast] = NORTH | EAST;
  walls[Tile.IceSouthEast] = SOUTH | EAST;
  walls[Tile.IceSouthWest] = SOUTH | WEST;

  admit(ANYONE, Tile.Floor);
  admit(ANYONE, Tile.Water, Tile.Fire);
  admit(ANYONE, Tile.ThinNorth, Tile.ThinEast);
  admit(ANYONE, Tile.ThinSouthEast);
  admit(ANYONE, Tile.Ice, Tile.ForceSouth);
  admit(ANYONE, Tile.ForceNorth, Tile.ForceWest);
  admit(ANYONE, Tile.IceNorthWest, Tile.IceSouthWest);
  admit(ANYONE, Tile.GreenButton, Tile.RedButton);
  admit(ANYONE, Tile.ToggleOpen, Tile.Trap);
  admit(ANYONE, Tile.BlueKey, Tile.RedKey);
  admit(NO_MONSTERS, Tile.Gravel);
  admit(CHIP_ONLY, Tile.Chip);
  admit(CHIP_ONLY, Tile.Dirt);
  admit(CHIP_ONLY, Tile.BlueDoor, Tile.YellowDoor);
  admit(CHIP_ONLY, Tile.FakeBlueWall);
  admit(CHIP_ONLY, Tile.Thief, Tile.Socket);
  admit(CHIP_ONLY, Tile.PopUpWall);
}

export function isIce(tile: Tile): boolean {
  return tile === Tile.Ice || (tile >= Tile.IceNorthWest && tile <= Tile.IceSouthWest);
}

export function isForceFloor(tile: Tile): boolean {
  return (
    tile === Tile.ForceSouth ||
    (tile >= Tile.ForceNorth && tile <= Tile.ForceWest) ||
    tile === Tile.ForceRandom
  );
}

/** The way that a force floor points; none for the random one, and for any other tile. */
export function arrowOf(tile: Tile): Direction {
  if (tile === Tile.ForceNorth) return Direction.North;
  if (tile === Tile.ForceWest) return Direction.West;
  if (tile === Tile.ForceSouth) return Direction.South;
  return tile === Tile.ForceEast ? Direction.East : Direction.None;
}

/** On ice, a heading into a corner's wall is turned away from its other wall. */
export function turnedByIce(tile: Tile, heading: Direction): Direction {
  if (!isWalled(tile, heading)) return heading;
  // Flipping a direction's low bit gives one at right angles to it.
  return isWalled(tile, heading ^ 1) ? back(heading ^ 1) : heading ^ 1;
}

export function isDoor(tile: Tile): boolean {
  return tile >= Tile.BlueDoor && tile <= Tile.YellowDoor;
}

/** A key or footwear. */
export function isItem(tile: Tile): boolean {
  return tile >= Tile.BlueKey && tile < Tile.Player;
}

export function isToggleWall(tile: Tile): boolean {
  return tile === Tile.ToggleClosed || tile === Tile.ToggleOpen;
}

export function toggled(tile: Tile): Tile {
  return Tile.ToggleClosed + Tile.ToggleOpen - tile;
}

/** A disguised wall turns into a plain one when Chip bumps it. */
export function isDisguisedWall(tile: Tile): boolean {
  return tile === Tile.HiddenWall || tile === Tile.RealBlueWall;
}
