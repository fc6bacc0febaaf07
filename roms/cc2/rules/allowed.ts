/**
 * The test of a move. There is one kind, and it always has its side effects: it pushes, kills, exposes walls and tows,
 * whether it is made while deciding, while setting off or while looking for a teleport's exit.
 */
import { sound } from "../../console.ts";
import { NOWHERE } from "../../grid.ts";
import { Cover, Direction, Item, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, is, NOBODY, remove, Slide, State } from "./actors.ts";
import { cornerWalls, cover, isIceCorner, isInert, isKey, isTool, item, occupant, terrain } from "./board.ts";
import { subtick } from "./clock.ts";
import { back, neighbour, sideOf } from "./directions.ts";
import { Death, destroy } from "./endings.ts";
import { has, keyCount } from "./inventory.ts";
import { chipsRequired } from "./items.ts";
import {
  isBlock,
  isCommonMonster,
  isFemale,
  isLowly,
  isMale,
  isPlayer,
  isProber,
  isRemains,
  Kind,
} from "./kinds.ts";
import { push, tow } from "./pushing.ts";
import { wayOffTrack, trackAdmits } from "./tracks.ts";

/** A test gives the direction as a track has bent it, plus this if the move is refused. */
export const REFUSED = 8;

// For drawing: the invisible wall that was last touched, and when.
export let touchedWall = NOWHERE;
export let touchedOn = 0;

/** The direction in which the actor's own cell lets it leave, if any. */
function wayOut(slot: number, direction: Direction): Direction {
  const { cell, kind } = actors[slot];
  const tile = terrain[cell];
  if (kind === Kind.Ghost) return direction;
  if (cover[cell] & sideOf(direction) || tile === Terrain.ClosedTrap) return Direction.None;
  if (isIceCorner(tile) && cornerWalls(tile) & sideOf(direction)) return Direction.None;
  return tile === Terrain.Track ? wayOffTrack(slot, direction) : direction;
}

function coverAdmits(slot: number, cell: number, direction: Direction): boolean {
  const { kind } = actors[slot];
  const thing = item[cell];
  if (kind !== Kind.Ghost && cover[cell] & sideOf(back(direction))) return false;
  if (cover[cell] & Cover.Canopy) {
    if (kind === Kind.Bug || kind === Kind.Rover) return false;
    if (kind === Kind.Blob && cover[actors[slot].cell] & Cover.Canopy) return false;
  }
  if (!(cover[cell] & Cover.BanSign)) return true;
  return isKey(thing) ? keyCount(slot, thing - Item.RedKey) === 0 : !(isTool(thing) && has(slot, thing));
}

/** The bump changes the wall, and then the wall as it now is answers. */
function bumpWall(slot: number, cell: number): boolean {
  const { kind } = actors[slot];
  const tile = terrain[cell];
  if (tile === Terrain.Wall) {
    if (!has(slot, Item.Foil)) return kind === Kind.Ghost;
    terrain[cell] = Terrain.SteelWall;
    playAt(cell, sound("wall"));
    return false;
  }
  if (!isProber(kind)) return kind === Kind.Ghost;
  if (tile === Terrain.InvisibleWall) {
    touchedWall = cell;
    touchedOn = subtick;
    return false;
  }
  terrain[cell] = tile === Terrain.FakeBlueWall ? Terrain.Floor : Terrain.Wall;
  playAt(cell, tile === Terrain.FakeBlueWall ? sound("dig") : sound("wall"));
  return tile === Terrain.FakeBlueWall;
}

function terrainAdmits(slot: number, cell: number, direction: Direction): boolean {
  const { kind } = actors[slot];
  const tile = terrain[cell];
  const isGhost = kind === Kind.Ghost;
  // prettier-ignore
  switch (tile) {
    case Terrain.SteelWall: case Terrain.ColouredWall:
      return false;
    case Terrain.Wall: case Terrain.HiddenWall: case Terrain.InvisibleWall: case Terrain.RealBlueWall: case Terrain.FakeBlueWall:
      return bumpWall(slot, cell);
    case Terrain.RealGreenWall: case Terrain.ToggleClosed: case Terrain.PurpleClosed:
      return isGhost;
    case Terrain.FakeGreenWall:
      return !isBlock(kind);
    case Terrain.ColouredFloor:
      return !isGhost;
    case Terrain.Water:
      return !isGhost || has(slot, Item.Flippers);
    case Terrain.Fire:
      return kind === Kind.Fireball || kind === Kind.YellowTank || !(isCommonMonster(kind) || kind === Kind.Rover);
    case Terrain.Turtle:
      return kind !== Kind.Fireball && !isGhost;
    case Terrain.Gravel:
      return !isCommonMonster(kind) && (!isFemale(kind) || has(slot, Item.HikingBoots));
    case Terrain.Dirt:
      return !isLowly(kind) && (!isFemale(kind) || has(slot, Item.HikingBoots));
    case Terrain.Exit: case Terrain.Hint: case Terrain.ToolThief: case Terrain.KeyThief: case Terrain.PopUpWall:
      return !isLowly(kind);
    case Terrain.RedDoor: case Terrain.BlueDoor: case Terrain.YellowDoor: case Terrain.GreenDoor:
      return !isLowly(kind) && (isGhost || keyCount(slot, tile - Terrain.RedDoor) > 0);
    case Terrain.Socket:
      return !isLowly(kind) && (isGhost || chipsRequired === 0);
    case Terrain.Cloner:
      return !isLowly(kind) && !isPlayer(kind);
    case Terrain.MenOnly:
      return !isFemale(kind);
    case Terrain.WomenOnly:
      return !isMale(kind);
    case Terrain.IceSouthWest: case Terrain.IceNorthWest: case Terrain.IceNorthEast: case Terrain.IceSouthEast:
    case Terrain.SwivelSouthWest: case Terrain.SwivelNorthWest: case Terrain.SwivelNorthEast: case Terrain.SwivelSouthEast:
      return isGhost || !(cornerWalls(tile) & sideOf(back(direction)));
    case Terrain.Track:
      return trackAdmits(slot, cell, direction);
    default:
      return true;
  }
}

function itemAdmits(slot: number, cell: number): boolean {
  const thing = item[cell];
  if (thing === Item.None || !isLowly(actors[slot].kind)) return true;
  const isOpenToAll =
    thing === Item.RedKey || thing === Item.BlueKey || thing === Item.RedBomb || thing === Item.GreenBomb;
  return isOpenToAll || isInert(cell);
}

function collide(ball: number, other: number): void {
  destroy(ball, Death.Crushed);
  if (!isRemains(actors[other].kind)) destroy(other, Death.Crushed);
}

function hurt(player: number, other: number): void {
  if (has(player, Item.Helmet) || has(other, Item.Helmet)) return;
  if (is(other, State.Towed) && is(player, State.HasTowed)) return;
  destroy(player, isBlock(actors[other].kind) ? Death.Crushed : Death.Caught);
}

/** The occupant reacts, then the mover strikes, and last it may push. Each step sees the kinds as they are by then. */
function occupantAdmits(slot: number, other: number, direction: Direction): boolean {
  const mover = actors[slot];
  const met = actors[other];
  if (isRemains(met.kind) && !isPlayer(mover.kind)) {
    remove(other);
    return true;
  }
  if (met.kind === Kind.BowlingBall) collide(other, slot);
  else if (met.kind === Kind.IceBlock && mover.kind === Kind.Fireball) {
    if (terrain[met.cell] === Terrain.Floor || terrain[met.cell] === Terrain.Water) {
      destroy(other, Death.Drowned);
      terrain[met.cell] = Terrain.Water;
    }
  }
  if (mover.kind === Kind.BowlingBall) collide(slot, other);
  else if (isPlayer(mover.kind)) {
    if (!isPlayer(met.kind) && !isBlock(met.kind) && !isRemains(met.kind)) hurt(slot, other);
  } else if (isPlayer(met.kind) && !isRemains(mover.kind)) hurt(other, slot);
  return isBlock(met.kind) && push(slot, other, direction);
}

/** A bowling ball breaks on whatever stops it, unless it is sliding. */
function refuse(slot: number, direction: Direction): number {
  if (actors[slot].kind === Kind.BowlingBall && actors[slot].slide === Slide.None)
    destroy(slot, Death.Crushed);
  return direction + REFUSED;
}

export function testMove(slot: number, asked: Direction): number {
  const direction = wayOut(slot, asked);
  if (direction === Direction.None) return refuse(slot, asked);
  const cell = neighbour(actors[slot].cell, direction);
  if (cell === NOWHERE || (cover[cell] !== 0 && !coverAdmits(slot, cell, direction)))
    return refuse(slot, direction);
  if (terrain[cell] !== Terrain.Floor && !terrainAdmits(slot, cell, direction))
    return refuse(slot, direction);
  if (occupant[cell] === NOBODY) {
    if (!itemAdmits(slot, cell)) return refuse(slot, direction);
  } else if (!occupantAdmits(slot, occupant[cell], direction)) return direction + REFUSED;
  return has(slot, Item.Hook) && !tow(slot, direction) ? direction + REFUSED : direction;
}

export function mayMove(slot: number, direction: Direction): boolean {
  return testMove(slot, direction) < REFUSED;
}
