/** An actor's turn: setting off, and what that does to the cell that it leaves. */
import { play, sound } from "../../console.ts";
import { Direction, Item, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, is, mark, relocate, Slide, State } from "./actors.ts";
import { REFUSED, testMove } from "./allowed.ts";
import { arrive } from "./arriving.ts";
import { firstWall, isForceFloor, isIce, isInert, isTeleport, item, terrain, turnSwivel } from "./board.ts";
import { releaseButton } from "./buttons.ts";
import { WALK_SUBTICKS } from "./clock.ts";
import { neighbour, Turn, turned } from "./directions.ts";
import { lightDynamite } from "./dynamite.ts";
import { createRemains } from "./endings.ts";
import { has } from "./inventory.ts";
import { isFemale, isPlayer, isRemains, Kind } from "./kinds.ts";
import { active } from "./players.ts";
import { rest } from "./resting.ts";
import { teleportSlide } from "./teleports.ts";
import { leaveTrack } from "./tracks.ts";

export function gripsIce(slot: number): boolean {
  return isFemale(actors[slot].kind) || has(slot, Item.Skates);
}

export function gripsForceFloors(slot: number): boolean {
  return actors[slot].kind === Kind.Ghost || has(slot, Item.SuctionBoots);
}

/** A ghost slides on ice whatever it wears, but no faster than it walks. */
function slideOnto(slot: number, tile: Terrain): Slide {
  if (isIce(tile)) return actors[slot].kind === Kind.Ghost || !gripsIce(slot) ? Slide.Hard : Slide.None;
  if (isForceFloor(tile)) return gripsForceFloors(slot) ? Slide.None : Slide.Soft;
  return isTeleport(tile) ? teleportSlide(tile) : Slide.None;
}

function durationOnto(slot: number, tile: Terrain): number {
  const { kind } = actors[slot];
  const duration = kind === Kind.Blob || kind === Kind.Rover ? 2 * WALK_SUBTICKS : WALK_SUBTICKS;
  const isSwept =
    kind !== Kind.Ghost && (isIce(tile) ? !gripsIce(slot) : isForceFloor(tile) && !gripsForceFloors(slot));
  return isSwept || has(slot, Item.SpeedBoots) ? duration >> 1 : duration;
}

function leave(slot: number, cell: number): void {
  const { kind, facing } = actors[slot];
  const tile = terrain[cell];
  if (item[cell] === Item.Dynamite && isPlayer(kind) && !isInert(cell)) return lightDynamite(cell, slot);
  // prettier-ignore
  switch (tile) {
    case Terrain.BrownButton: case Terrain.OrangeButton: case Terrain.BlackButton:
      return releaseButton(cell);
    case Terrain.Slime:
      if (kind === Kind.Blob && terrain[actors[slot].cell] === Terrain.Floor) terrain[actors[slot].cell] = Terrain.Slime;
      return;
    case Terrain.PopUpWall:
      if (kind === Kind.Ghost) return;
      terrain[cell] = Terrain.Wall;
      return playAt(cell, sound("wall"));
    case Terrain.Turtle:
      if (kind === Kind.Ghost || kind === Kind.Glider) return;
      terrain[cell] = Terrain.Water;
      createRemains(Kind.Splash, cell);
      return playAt(cell, sound("splash"));
    case Terrain.SwivelSouthWest: case Terrain.SwivelNorthWest: case Terrain.SwivelNorthEast: case Terrain.SwivelSouthEast:
      if (kind === Kind.Ghost) return;
      if (facing === firstWall(tile)) turnSwivel(cell, Turn.Right);
      else if (facing === turned(firstWall(tile), Turn.Right)) turnSwivel(cell, Turn.Left);
      return;
    case Terrain.Track:
      if (kind !== Kind.Ghost) leaveTrack(cell, facing);
  }
}

function playStep(tile: Terrain, isSliding: boolean): void {
  play(
    tile === Terrain.Water ? sound("swim") : isSliding && !isTeleport(tile) ? sound("slide") : sound("step"),
  );
  if (tile === Terrain.Water) play(sound("step-water"));
  else if (tile === Terrain.Gravel || tile === Terrain.Track) play(sound("step-gravel"));
  else if (isIce(tile)) play(sound("step-ice"));
  else if (isForceFloor(tile)) play(sound("step-force"));
}

function setOff(slot: number): void {
  const actor = actors[slot];
  const from = actor.cell;
  const to = neighbour(from, actor.facing);
  actor.intent = actor.queued = Direction.None;
  actor.duration = durationOnto(slot, terrain[to]);
  actor.cooldown = actor.duration - 1;
  actor.slide = Slide.None;
  mark(slot, State.Moving, true);
  relocate(slot, to);
  leave(slot, from);
  actor.slide = slideOnto(slot, terrain[to]);
  if (slot === active) playStep(terrain[to], actor.slide !== Slide.None);
}

/** Tests a move, and sets off if it is allowed. Either way the actor then faces the way that was tested. */
export function attempt(slot: number, direction: Direction): boolean {
  if (is(slot, State.Moving | State.Held) || isRemains(actors[slot].kind)) return false;
  const way = testMove(slot, direction);
  actors[slot].facing = way & ~REFUSED;
  mark(slot, State.Blocked, way >= REFUSED);
  if (way < REFUSED) setOff(slot);
  return way < REFUSED;
}

export function takeTurn(slot: number): void {
  const actor = actors[slot];
  if (is(slot, State.Moving)) {
    actor.intent = Direction.None;
    mark(slot, State.Towed, false);
    if (--actor.cooldown > 0) return;
    if (actor.queued !== Direction.None) mark(slot, State.Committed, true);
    arrive(slot);
    mark(slot, State.Moving, false);
  } else {
    if (actor.intent !== Direction.None) {
      actor.queued = Direction.None;
      mark(slot, State.Committed, false);
      attempt(slot, actor.intent);
    }
    mark(slot, State.Towed, false);
  }
  if (!is(slot, State.Moving) && actor.kind !== Kind.None) rest(slot);
}
