/** What the editor calls Chip's Challenge tiles, brushes, cells and wires. */
import { facingOf, kindOf, Tile } from "../../../roms/chips/tiles.ts";
import { cellName } from "../../../tools/game/cells.ts";
import { isSamePoint } from "../../../tools/game/editing/shapes.ts";
import type { Point } from "../../../tools/game/pack.ts";
import { type ChipsBrush, hasFacing } from "../../../tools/games/chips/editing/brush.ts";
import { aimedTiles, type ListedWire, type WireKind } from "../../../tools/games/chips/editing/wires.ts";
import type { ChipsLevel } from "../../../tools/games/chips/level.ts";

/** By `Direction`. */
export const FACINGS: ("up" | "left" | "down" | "right")[] = ["up", "left", "down", "right"];
/** The travel that each of a teleport's targets serves. */
export const TRAVELS = ["down", "left", "right", "up"] as const;
export const KEY_COLOURS = ["Blue", "Red", "Green", "Yellow"];

function series(first: Tile, names: string[]): Record<number, string> {
  return Object.fromEntries(names.map((name, index) => [first + index, name]));
}

// prettier-ignore
const TILES: Record<number, string> = {
  [Tile.Floor]: "Floor", [Tile.Wall]: "Wall", [Tile.Chip]: "Chip", [Tile.Water]: "Water", [Tile.Fire]: "Fire",
  [Tile.InvisibleWall]: "Invisible wall", [Tile.HiddenWall]: "Hidden wall", [Tile.PopUpWall]: "Pop-up wall",
  [Tile.FakeBlueWall]: "Fake blue wall", [Tile.RealBlueWall]: "Real blue wall",
  ...series(Tile.ThinNorth, ["top", "left", "bottom", "right"].map((side) => `Thin wall, ${side}`)),
  [Tile.ThinSouthEast]: "Thin wall, bottom and right",
  [Tile.Block]: "Block", [Tile.CloneBlock]: "Clone block", [Tile.Dirt]: "Dirt", [Tile.Gravel]: "Gravel",
  [Tile.Ice]: "Ice",
  ...series(Tile.IceNorthWest,
    ["top left", "top right", "bottom right", "bottom left"].map((corner) => `Ice corner, ${corner}`)),
  ...series(Tile.ForceNorth, ["up", "right", "left"].map((way) => `Force floor, ${way}`)),
  [Tile.ForceSouth]: "Force floor, down", [Tile.ForceRandom]: "Force floor, random",
  ...series(Tile.BlueDoor, KEY_COLOURS.map((colour) => `${colour} door`)),
  ...series(Tile.BlueKey, KEY_COLOURS.map((colour) => `${colour} key`)),
  ...series(Tile.Flippers, ["Flippers", "Fire boots", "Skates", "Suction boots"]),
  [Tile.Exit]: "Exit", [Tile.Socket]: "Socket", [Tile.Hint]: "Hint", [Tile.Thief]: "Thief", [Tile.Bomb]: "Bomb",
  [Tile.GreenButton]: "Green button", [Tile.RedButton]: "Red button", [Tile.BrownButton]: "Brown button",
  [Tile.BlueButton]: "Blue button", [Tile.ToggleClosed]: "Toggle wall, closed", [Tile.ToggleOpen]: "Toggle wall, open",
  [Tile.Teleport]: "Teleport", [Tile.Trap]: "Trap", [Tile.Cloner]: "Clone machine",
  [Tile.Drowned]: "Drowned picture", [Tile.Burnt]: "Burnt picture", [Tile.Bombed]: "Bombed picture",
  ...series(Tile.PlayerInExit, ["Winning picture", "Fake exit", "Second fake exit"]),
  [Tile.Player]: "Player", [Tile.Swimmer]: "Swimmer", [Tile.Bug]: "Bug (bee)", [Tile.Fireball]: "Fireball",
  [Tile.Ball]: "Ball", [Tile.Tank]: "Tank", [Tile.Glider]: "Glider (phantom)", [Tile.Teeth]: "Frog (teeth)",
  [Tile.Walker]: "Walker", [Tile.Blob]: "Blob", [Tile.Paramecium]: "Paramecium",
};

/** For tiles that the game's legend does not tell apart, since a player cannot. */
export const NOTES: Record<number, string> = {
  [Tile.Floor]: "Clears the whole cell.",
  [Tile.Wall]: "Stops everything.",
  [Tile.InvisibleWall]: "Looks like floor, and always will.",
  [Tile.HiddenWall]: "Looks like floor until it is touched.",
  [Tile.FakeBlueWall]: "Becomes floor when it is touched.",
  [Tile.RealBlueWall]: "Becomes a wall when it is touched.",
  ...series(Tile.Drowned, Array(9).fill("Only a picture. It acts as a wall.")),
};

export const WIRE_TARGETS: Record<WireKind, string> = {
  cloneLinks: "a clone machine",
  trapLinks: "a trap",
  tankLinks: "a tank",
  cloneExits: "the cell where its clones come out",
  teleportLinks: "the cell that it leads to",
};

const WIRE_STARTS: Record<WireKind, string> = {
  cloneLinks: "Red button",
  trapLinks: "Brown button",
  tankLinks: "Blue button",
  cloneExits: "Clone machine",
  teleportLinks: "Teleport",
};

/** Without its facing. */
function kindName(tile: number): string {
  return TILES[hasFacing(tile) ? kindOf(tile) : tile] ?? `Unused tile ${tile}`;
}

export function tileName(tile: number): string {
  return hasFacing(tile) ? `${kindName(tile)}, facing ${FACINGS[facingOf(tile)]}` : kindName(tile);
}

export function brushName({ tile, machine, keys }: ChipsBrush): string {
  if (keys) return "Key stack";
  return machine ? `${kindName(tile).replace("Clone block", "Block")} clone machine` : kindName(tile);
}

export function describeCell(level: ChipsLevel, cell: Point): string {
  const at = cell.y * level.width + cell.x;

  const under = level.lower[at] === Tile.Floor ? "" : `, on ${tileName(level.lower[at]).toLowerCase()}`;
  const keys = (level.keyStacks.find((stack) => isSamePoint(stack, cell))?.counts ?? [])
    .flatMap((count, colour) => (count > 0 ? `${count} ${KEY_COLOURS[colour].toLowerCase()}` : []))
    .join(", ");
  return tileName(aimedTiles(level)[at]) + under + (keys && `; keys: ${keys}`);
}

export function describeWire({ kind, from, to, slot }: ListedWire): string {
  const travel = kind === "teleportLinks" ? `, going ${TRAVELS[slot]},` : "";
  return `${WIRE_STARTS[kind]} ${cellName(from)}${travel} to ${cellName(to)}`;
}
