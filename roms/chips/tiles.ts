/** The tiles of Chip's Challenge, numbered as in DAT files. */
import { Direction } from "./layout.ts";

/** A tile with a facing is the code of its kind plus a `Direction`. */
export enum Tile {
  Floor = 0x00,
  Wall = 0x01,
  Chip = 0x02,
  Water = 0x03,
  Fire = 0x04,
  InvisibleWall = 0x05,
  ThinNorth = 0x06,
  ThinWest = 0x07,
  ThinSouth = 0x08,
  ThinEast = 0x09,
  Block = 0x0a,
  Dirt = 0x0b,
  Ice = 0x0c,
  ForceSouth = 0x0d,
  /** Has a facing. */
  CloneBlock = 0x0e,
  ForceNorth = 0x12,
  ForceEast = 0x13,
  ForceWest = 0x14,
  Exit = 0x15,
  BlueDoor = 0x16,
  RedDoor = 0x17,
  GreenDoor = 0x18,
  YellowDoor = 0x19,
  // Ice corners are named after their walls.
  IceNorthWest = 0x1a,
  IceNorthEast = 0x1b,
  IceSouthEast = 0x1c,
  IceSouthWest = 0x1d,
  FakeBlueWall = 0x1e,
  RealBlueWall = 0x1f,
  Unused = 0x20,
  Thief = 0x21,
  Socket = 0x22,
  GreenButton = 0x23,
  RedButton = 0x24,
  ToggleClosed = 0x25,
  ToggleOpen = 0x26,
  BrownButton = 0x27,
  BlueButton = 0x28,
  Teleport = 0x29,
  Bomb = 0x2a,
  Trap = 0x2b,
  HiddenWall = 0x2c,
  Gravel = 0x2d,
  PopUpWall = 0x2e,
  Hint = 0x2f,
  ThinSouthEast = 0x30,
  Cloner = 0x31,
  ForceRandom = 0x32,
  Drowned = 0x33,
  Burnt = 0x34,
  Bombed = 0x35,
  FirstUnused = 0x36,
  LastUnused = 0x38,
  PlayerInExit = 0x39,
  FakeExit = 0x3a,
  OtherFakeExit = 0x3b,
  // From here to the keys, and the player, have a facing.
  Swimmer = 0x3c,
  Bug = 0x40,
  Fireball = 0x44,
  Ball = 0x48,
  Tank = 0x4c,
  Glider = 0x50,
  Teeth = 0x54,
  Walker = 0x58,
  Blob = 0x5c,
  Paramecium = 0x60,
  BlueKey = 0x64,
  RedKey = 0x65,
  GreenKey = 0x66,
  YellowKey = 0x67,
  Flippers = 0x68,
  FireBoots = 0x69,
  Skates = 0x6a,
  SuctionBoots = 0x6b,
  Player = 0x6c,
  Count = 0x70,
}

export function isMonsterTile(tile: number): boolean {
  return tile >= Tile.Bug && tile < Tile.BlueKey;
}

export function isCloneBlock(tile: number): boolean {
  return tile >= Tile.CloneBlock && tile < Tile.ForceNorth;
}

/** The kind of a tile with a facing: its north-facing code, a multiple of 4 for all but clone blocks. */
export function kindOf(tile: number): number {
  return isCloneBlock(tile) ? Tile.CloneBlock : tile & ~3;
}

export function facingOf(tile: number): Direction {
  return tile - kindOf(tile);
}

/** The direction along the axis of greater distance, vertical on a tie. */
export function directionToward(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? Direction.West : Direction.East;
  if (dy === 0) return Direction.None;
  return dy < 0 ? Direction.North : Direction.South;
}
