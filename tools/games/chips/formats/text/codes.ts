/** The two-letter codes of chip text, and the tiles that they stand for. */
import { Direction } from "../../../../../roms/chips/layout.ts";
import { Tile } from "../../../../../roms/chips/tiles.ts";

const { North, West, South, East } = Direction;

/** Fields that are one tile. */
export const FIELDS: Readonly<Record<string, number>> = {
  BK: Tile.Block,
  BO: Tile.BlueButton,
  BW: Tile.BrownButton,
  BT: Tile.GreenButton,
  BE: Tile.RedButton,
  CP: Tile.Chip,
  CS: Tile.Socket,
  DF: Tile.Burnt,
  DW: Tile.Drowned,
  DI: Tile.Dirt,
  FI: Tile.Fire,
  FO: Tile.Floor,
  GR: Tile.Gravel,
  WT: Tile.Water,
  FS: Tile.ThinSouth,
  FD: Tile.ThinSouthEast,
  FR: Tile.ThinEast,
  FW: Tile.ForceSouth,
  FE: Tile.ForceWest,
  FM: Tile.ForceRandom,
  FH: Tile.ForceEast,
  FU: Tile.ForceNorth,
  HE: Tile.Hint,
  IC: Tile.Ice,
  // Chip text names a corner after its open sides, and `Tile` after its walls.
  ID: Tile.IceNorthEast,
  IW: Tile.IceNorthWest,
  IL: Tile.IceSouthEast,
  IR: Tile.IceSouthWest,
  LB: Tile.BlueDoor,
  LG: Tile.GreenDoor,
  LR: Tile.RedDoor,
  LY: Tile.YellowDoor,
  TA: Tile.Exit,
  TE: Tile.Teleport,
  TH: Tile.Thief,
  TP: Tile.Trap,
  WL: Tile.Wall,
  WA: Tile.HiddenWall,
  WI: Tile.InvisibleWall,
  WF: Tile.FakeBlueWall,
  WW: Tile.RealBlueWall,
  WC: Tile.ToggleClosed,
  WO: Tile.ToggleOpen,
  FB: Tile.FireBoots,
  FL: Tile.Flippers,
  SK: Tile.Skates,
  SB: Tile.SuctionBoots,
};

/** Fields that are a clone machine, with the tile that lies on it. */
export const MACHINES: Readonly<Record<string, number>> = {
  CE: Tile.Bug + South,
  CB: Tile.CloneBlock + South,
  CO: Tile.Walker + South,
  CI: Tile.Ball + South,
  CU: Tile.Paramecium + South,
  CF: Tile.Teeth + South,
  CY: Tile.Fireball + South,
  CL: Tile.Tank + West,
  CR: Tile.Tank + East,
};

function facings(kind: Tile, down: string, left: string, right: string, up: string): Record<string, number> {
  return { [down]: kind + South, [left]: kind + West, [right]: kind + East, [up]: kind + North };
}

/** What can stand on a field. */
export const MONSTERS: Readonly<Record<string, number>> = {
  ...facings(Tile.Bug, "BD", "BL", "BR", "BU"),
  ...facings(Tile.Paramecium, "BN", "BF", "BI", "BG"),
  ...facings(Tile.Walker, "BV", "BH", "BZ", "BA"),
  ...facings(Tile.Ball, "BP", "BC", "BY", "BQ"),
  ...facings(Tile.Teeth, "FG", "FF", "FT", "FP"),
  ...facings(Tile.Glider, "PD", "PF", "PR", "PU"),
  ...facings(Tile.Fireball, "PO", "PY", "PG", "PP"),
  ...facings(Tile.Tank, "TD", "TL", "TR", "TU"),
  BB: Tile.Blob + South,
  BX: Tile.Bomb,
  PL: Tile.Player + South,
  PW: Tile.Swimmer + South,
};

/** The list in a level that each kind of button's links go to. */
export const BUTTON_WIRES = { BE: "cloneLinks", BW: "trapLinks", BO: "tankLinks" } as const;

/** Chip text counts blue, green, red, yellow, and tiles go blue, red, green, yellow. Works both ways. */
export function swapKeyOrder([blue, second, third, yellow]: number[]): [number, number, number, number] {
  return [blue, third, second, yellow];
}
