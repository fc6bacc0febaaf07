/** How tiles look, under both rulesets. */
import {
  drawSprite,
  drawTile,
  endColumn,
  endRow,
  firstColumn,
  firstRow,
  picture,
  TILE_SIZE,
} from "../console.ts";
import { cellAt, cellX, cellY } from "../grid.ts";
import { Pace, phase } from "../pace.ts";
import { DIRECTION_BITS, STEP_X, STEP_Y } from "./directions.ts";
import { COLOURS, isExitShut, itemPicture, stackedKeys } from "./inventory.ts";
import { arrowOf, isDoor, isItem } from "./terrain.ts";
import { Direction } from "./layout.ts";
import { facingOf, isCloneBlock, isMonsterTile, kindOf, Tile } from "./tiles.ts";

// prettier-ignore
const MONSTERS = [
  picture("bug"), picture("fireball"), picture("ball"), picture("tank"), picture("glider"),
  picture("teeth"), picture("walker"), picture("blob"), picture("paramecium"),
];

// How many pictures the art has for each direction.
const FORCE_PICTURES = 4;
const MONSTER_PICTURES = 2;
export const POSES = 3;
/** Pixels between the keys of a stack. */
const KEY_SPACING = 6;

export enum Pose {
  Standing,
  FirstFoot,
  SecondFoot,
}

/** What fills a whole cell. It is floor under anything that does not. */
function groundPicture(tile: Tile): number {
  if (isDoor(tile)) return picture("door") + tile - Tile.BlueDoor;
  if (arrowOf(tile) !== Direction.None)
    return picture("force") + arrowOf(tile) * FORCE_PICTURES + phase(Pace.Fast);
  if (tile >= Tile.IceNorthWest && tile <= Tile.IceSouthWest)
    return picture("ice-corner") + tile - Tile.IceNorthWest;
  // prettier-ignore
  switch (tile) {
    case Tile.Wall: case Tile.Unused: return picture("wall");
    case Tile.Water: case Tile.Drowned: return picture("water") + phase(Pace.Slow);
    case Tile.Fire: case Tile.Burnt: return picture("fire") + phase(Pace.Medium);
    case Tile.Dirt: return picture("dirt");
    case Tile.Gravel: return picture("gravel");
    case Tile.Ice: return picture("ice");
    case Tile.ForceRandom: return picture("force-random") + phase(Pace.Medium);
    case Tile.Exit: return isExitShut() ? picture("exit-shut") : picture("exit") + phase(Pace.Medium);
    case Tile.PlayerInExit: case Tile.FakeExit: case Tile.OtherFakeExit: return picture("exit");
    case Tile.Teleport: return picture("teleport") + phase(Pace.Medium);
    case Tile.Socket: return picture("socket");
    case Tile.FakeBlueWall: case Tile.RealBlueWall: return picture("blue-wall");
    case Tile.Thief: return picture("thief");
    case Tile.GreenButton: return picture("button-green");
    case Tile.RedButton: return picture("button-red");
    case Tile.BrownButton: return picture("button-brown");
    case Tile.BlueButton: return picture("button-blue");
    case Tile.ToggleClosed: return picture("toggle-closed");
    case Tile.ToggleOpen: return picture("toggle-open");
    case Tile.Trap: return picture("trap");
    case Tile.PopUpWall: return picture("pop-up-wall");
    case Tile.Hint: return picture("hint");
    case Tile.Cloner: return picture("cloner");
    default: return picture("floor");
  }
}

export function playerPicture(facing: Direction, pose: Pose): number {
  return picture("player") + facing * POSES + pose;
}

/** What stands or lies on the ground; 0 for nothing. */
export function figurePicture(tile: Tile): number {
  if (isMonsterTile(tile))
    return (
      MONSTERS[(tile - Tile.Bug) >> DIRECTION_BITS] +
      facingOf(tile) * MONSTER_PICTURES +
      (phase(Pace.Medium) & (MONSTER_PICTURES - 1))
    );
  if (isItem(tile)) return itemPicture(tile);
  if (tile === Tile.Block || isCloneBlock(tile)) return picture("block");
  if (tile >= Tile.ThinNorth && tile <= Tile.ThinEast) return picture("thin-wall") + tile - Tile.ThinNorth;
  if (kindOf(tile) === Tile.Player) return playerPicture(facingOf(tile), Pose.Standing);
  if (kindOf(tile) === Tile.Swimmer) return picture("swimmer") + facingOf(tile);
  // prettier-ignore
  switch (tile) {
    // Its picture follows those of the four single walls.
    case Tile.ThinSouthEast: return picture("thin-wall") + Direction.East + 1;
    case Tile.Chip: return picture("chip");
    case Tile.Bomb: return picture("bomb");
    case Tile.Drowned: return picture("drowned");
    case Tile.Burnt: case Tile.Bombed: return picture("burnt");
    case Tile.PlayerInExit: return picture("cheer");
    default: return 0;
  }
}

/** Each colour of a stack is drawn a little further along. */
function drawKeyStack(x: number, y: number): void {
  const cell = cellAt(x, y);
  let colours = 0;
  let keys = 0;
  for (let colour = 0; colour < COLOURS; colour++) if (stackedKeys(cell, colour) > 0) colours++;
  let offset = KEY_SPACING / 2 - (KEY_SPACING / 2) * colours;
  for (let colour = 0; colour < COLOURS && colours > 0; colour++) {
    if (stackedKeys(cell, colour) === 0) continue;
    drawSprite(x * TILE_SIZE + offset, y * TILE_SIZE, picture("key") + colour);
    keys += stackedKeys(cell, colour);
    offset += KEY_SPACING;
  }
  if (keys > colours) drawSprite(x * TILE_SIZE, y * TILE_SIZE, picture("key-stack"));
}

export function drawKeyStacks(): void {
  for (let y = firstRow(); y < endRow(); y++) {
    for (let x = firstColumn(); x < endColumn(); x++) drawKeyStack(x, y);
  }
}

export function drawOver(x: number, y: number, tile: Tile): void {
  const figure = figurePicture(tile);
  if (figure !== 0) drawTile(x, y, figure);
}

export function drawTerrain(x: number, y: number, tile: Tile): void {
  drawTile(x, y, groundPicture(tile));
  drawOver(x, y, tile);
}

// Where something is drawn that still has `behind` pixels to go into its cell.

export function pixelX(cell: number, heading: Direction, behind: number): number {
  return cellX[cell] * TILE_SIZE - STEP_X[heading] * behind;
}

export function pixelY(cell: number, heading: Direction, behind: number): number {
  return cellY[cell] * TILE_SIZE - STEP_Y[heading] * behind;
}

/** A walking player changes foot twice a cell. */
export function poseFor(behind: number): Pose {
  return behind === 0 ? Pose.Standing : behind > TILE_SIZE / 2 ? Pose.FirstFoot : Pose.SecondFoot;
}

/** Whether a cell is in view, or near enough for its sprite to reach into view. */
export function isNearView(cell: number): boolean {
  const x = cellX[cell];
  const y = cellY[cell];
  return x >= firstColumn() - 1 && x <= endColumn() && y >= firstRow() - 1 && y <= endRow();
}
