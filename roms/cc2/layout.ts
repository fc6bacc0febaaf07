/**
 * A Chip's Challenge 2 level as the ROM reads it: the header, then each plane, which has a byte a cell in reading order.
 * Numbers in the header are 16 bits, low byte first. Tiles keep the codes that they have in a `.c2m` file.
 * What follows the planes is for the tools.
 */

/** The original game stops at 100 × 100. */
export const MAX_CELLS = 16_000;

export enum Header {
  Width = 0,
  Height = 1,
  Flags = 2,
  BlobMode = 3,
  /** In seconds; 0 is no limit. */
  Time = 4,
  /** Flame jets play the game of life once in so many sub-ticks; 0 is never. */
  JetPeriod = 6,
  /** The level's number in its set, which counts towards the score. */
  Number = 8,
  Size = 10,
}

export enum Flag {
  /** The level is designed for a view of 10 × 10 cells. */
  WideView = 1,
  HiddenWires = 2,
  Cc1Boots = 4,
}

export enum BlobMode {
  Fixed,
  FourPatterns,
  VeryRandom,
}

export enum Plane {
  Terrain,
  /** The low and the high byte of the terrain's modifier. */
  Modifier,
  ModifierHigh,
  Item,
  Cover,
  Actor,
  /** The actor's facing, plus `ARROWS_UNIT` times the side mask of an arrow block's arrows. */
  Stance,
  Count,
}
export const ARROWS_UNIT = 4;

/** A side mask has the bit `1 << direction` for each side, as the keypad has for each arrow. */
export enum Direction {
  North,
  East,
  South,
  West,
  None,
}

export enum Cover {
  /** A side mask. */
  ThinWalls = 15,
  Canopy = 16,
  BanSign = 32,
}

export enum Terrain {
  Floor = 0x01,
  Wall = 0x02,
  Ice = 0x03,
  // Corners and swivels are named for their two walls.
  IceSouthWest = 0x04,
  IceNorthWest = 0x05,
  IceNorthEast = 0x06,
  IceSouthEast = 0x07,
  Water = 0x08,
  Fire = 0x09,
  ForceNorth = 0x0a,
  ForceEast = 0x0b,
  ForceSouth = 0x0c,
  ForceWest = 0x0d,
  ToggleClosed = 0x0e,
  ToggleOpen = 0x0f,
  RedTeleport = 0x10,
  BlueTeleport = 0x11,
  YellowTeleport = 0x12,
  GreenTeleport = 0x13,
  Exit = 0x14,
  Slime = 0x15,
  Gravel = 0x1e,
  GreenButton = 0x1f,
  BlueButton = 0x20,
  RedDoor = 0x22,
  BlueDoor = 0x23,
  YellowDoor = 0x24,
  GreenDoor = 0x25,
  Socket = 0x2c,
  PopUpWall = 0x2d,
  HiddenWall = 0x2e,
  InvisibleWall = 0x2f,
  RealBlueWall = 0x30,
  FakeBlueWall = 0x31,
  Dirt = 0x32,
  RedButton = 0x39,
  BrownButton = 0x3a,
  ToolThief = 0x3f,
  OpenTrap = 0x41,
  ClosedTrap = 0x42,
  Cloner = 0x44,
  Hint = 0x45,
  ForceRandom = 0x46,
  GreyButton = 0x47,
  SwivelSouthWest = 0x48,
  SwivelNorthWest = 0x49,
  SwivelNorthEast = 0x4a,
  SwivelSouthEast = 0x4b,
  Transmogrifier = 0x4e,
  Track = 0x4f,
  SteelWall = 0x50,
  MenOnly = 0x5a,
  WomenOnly = 0x5b,
  Gate = 0x5c,
  PinkButton = 0x5e,
  JetOff = 0x5f,
  JetOn = 0x60,
  OrangeButton = 0x61,
  YellowButton = 0x64,
  ColouredFloor = 0x6b,
  ColouredWall = 0x70,
  LetterFloor = 0x71,
  PurpleOpen = 0x72,
  PurpleClosed = 0x73,
  RealGreenWall = 0x7d,
  FakeGreenWall = 0x7e,
  BlackButton = 0x87,
  SwitchOff = 0x88,
  SwitchOn = 0x89,
  KeyThief = 0x8a,
  Turtle = 0x8d,
}

/** A gate's modifier. Each but the counter's is followed by the other three facings, and the counter's by nine digits. */
export enum Gate {
  Inverter = 0x00,
  And = 0x04,
  Or = 0x08,
  Xor = 0x0c,
  Latch = 0x10,
  Nand = 0x14,
  Counter = 0x1e,
  MirroredLatch = 0x40,
}

export enum Item {
  None = 0,
  RedKey = 0x26,
  BlueKey = 0x27,
  YellowKey = 0x28,
  GreenKey = 0x29,
  Chip = 0x2a,
  ExtraChip = 0x2b,
  Skates = 0x3b,
  SuctionBoots = 0x3c,
  FireBoots = 0x3d,
  Flippers = 0x3e,
  RedBomb = 0x40,
  TimeBonus = 0x4c,
  Stopwatch = 0x4d,
  Dynamite = 0x51,
  Helmet = 0x52,
  HikingBoots = 0x59,
  LightningBolt = 0x62,
  BowlingBall = 0x68,
  TimePenalty = 0x6a,
  RailPass = 0x6f,
  Flag10 = 0x7a,
  Flag100 = 0x7b,
  Flag1000 = 0x7c,
  FlagDouble = 0x80,
  GreenBomb = 0x83,
  GreenChip = 0x84,
  Foil = 0x8c,
  Eye = 0x8e,
  Bribe = 0x8f,
  SpeedBoots = 0x90,
  Hook = 0x92,
}

/** The actors that a map can have. */
export enum Actor {
  None = 0,
  Chip = 0x16,
  DirtBlock = 0x17,
  Walker = 0x18,
  Glider = 0x19,
  IceBlock = 0x1a,
  BlueTank = 0x21,
  Bug = 0x33,
  Paramecium = 0x34,
  Ball = 0x35,
  Blob = 0x36,
  RedTeeth = 0x37,
  Fireball = 0x38,
  Melinda = 0x56,
  BlueTeeth = 0x57,
  Explosion = 0x58,
  YellowTank = 0x63,
  MirrorChip = 0x65,
  MirrorMelinda = 0x66,
  Rover = 0x69,
  ArrowBlock = 0x81,
  Mimic = 0x82,
  Ghost = 0x8b,
}

/** A frame is a sub-tick. Keys are read on the last of each three, which is a beat. */
export const SUBTICKS_PER_TICK = 3;

/**
 * A replay's inputs have this, and their keys count on just the beats when they are down. A person's tap waits for its turn
 * instead, also after a replay. It is a bit of the pointer, which a person's input has only during a click.
 */
export const LITERAL_KEYS = 1 << 10;

/** The panel's counters. At a win, the score register has the sub-tick in which the last player left. */
export enum Counter {
  /** Seconds left, or -1 while the level is untimed. */
  Time,
  Chips,
  Bonus,
}

/** The options register. */
export enum Option {
  /** The direction in which a random force floor first pushes. */
  ForceDirection = 3,
  /** The seed is the blob generator's first value, as a replay states it. */
  StatedSeed = 64,
}

const FIXED_BLOB_VALUE = 85;

export function firstBlobValue(mode: BlobMode, seed: number, options: number): number {
  if (options & Option.StatedSeed || mode === BlobMode.VeryRandom) return seed & 255;
  return mode === BlobMode.Fixed ? FIXED_BLOB_VALUE : seed & 3;
}
