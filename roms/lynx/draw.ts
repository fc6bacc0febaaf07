/** Draws the terrain, then each slot at its place between two cells. */
import { nextTickFrame, tick } from "../chips/clock.ts";
import { Death, deathPicture } from "../chips/deaths.ts";
import { FRAMES_PER_TICK } from "../chips/layout.ts";
import {
  drawKeyStacks,
  drawTerrain,
  figurePicture,
  isNearView,
  pixelX,
  pixelY,
  playerPicture,
  Pose,
  poseFor,
} from "../chips/pictures.ts";
import { Tile } from "../chips/tiles.ts";
import {
  drawSprite,
  endColumn,
  endRow,
  firstColumn,
  firstRow,
  io,
  Outcome,
  picture,
  Register,
  showMap,
  TILE_SIZE,
} from "../console.ts";
import { cellAt, height, width } from "../grid.ts";
import {
  actorAt,
  actors,
  ANIMATION_TICKS,
  CELL_DISTANCE,
  CHIP,
  isActor,
  NOBODY,
  Slot,
  slotCount,
} from "./actors.ts";
import { death, surfaceFor } from "./chip.ts";
import { Surface, terrain } from "./ground.ts";
import { stepLength } from "./movement.ts";

const ANIMATION_FRAMES = 3;

/** The pixels that an actor has still to go. The step of the last tick is spread over its three frames. */
function behind(slot: number): number {
  const actor = actors[slot];
  if (!isActor(slot)) return 0;
  const framesToTick = Math.max(0, nextTickFrame - io[Register.Frame]);
  const hasStepped = actor.distance > 0 || actor.arrivedOn === tick + 1;
  const thirds = actor.distance * FRAMES_PER_TICK + (hasStepped ? stepLength(slot) * framesToTick : 0);
  return Math.floor((thirds * TILE_SIZE) / (CELL_DISTANCE * FRAMES_PER_TICK));
}

/** For Chip, or his double in a clone machine. */
function chipPicture(slot: number): number {
  const actor = actors[slot];
  const tile = terrain[actor.cell];
  if (tile === Tile.Water && behind(slot) < TILE_SIZE / 2) return picture("swimmer") + actor.facing;
  return playerPicture(
    actor.facing,
    surfaceFor(slot, tile) === Surface.Plain ? poseFor(behind(slot)) : Pose.Standing,
  );
}

function slotPicture(slot: number): number {
  const actor = actors[slot];
  if (actor.kind === Tile.Player) return chipPicture(slot);
  if (isActor(slot)) return figurePicture(actor.kind === Tile.Block ? Tile.Block : actor.kind + actor.facing);
  if (actor.kind !== Slot.Vacant) {
    const frame = Math.floor(((ANIMATION_TICKS - actor.distance) * ANIMATION_FRAMES) / ANIMATION_TICKS);
    return (actor.kind === Slot.Splash ? picture("splash") : picture("explosion")) + frame;
  }
  if (slot !== CHIP) return 0;
  return io[Register.Outcome] === Outcome.Won
    ? picture("cheer")
    : death === Death.None
      ? 0
      : deathPicture(death);
}

function drawSlot(slot: number): void {
  const look = isNearView(actors[slot].cell) ? slotPicture(slot) : 0;
  if (look !== 0) drawSprite(slotX(slot), slotY(slot), look);
}

function slotX(slot: number): number {
  return pixelX(actors[slot].cell, actors[slot].heading, behind(slot));
}

function slotY(slot: number): number {
  return pixelY(actors[slot].cell, actors[slot].heading, behind(slot));
}

/** The ground shows round a block, which must not give away what a level hides under one. */
function groundAt(cell: number): Tile {
  const actor = actorAt(cell);
  const isHidden =
    actor !== NOBODY &&
    actors[actor].kind === Tile.Block &&
    actors[actor].origin === cell &&
    actors[actor].arrivedOn === 0;
  return isHidden && terrain[cell] !== Tile.Cloner ? Tile.Floor : terrain[cell];
}

export function draw(): void {
  showMap(width, height, slotX(CHIP), slotY(CHIP));
  for (let y = firstRow(); y < endRow(); y++) {
    for (let x = firstColumn(); x < endColumn(); x++) drawTerrain(x, y, groundAt(cellAt(x, y)));
  }
  drawKeyStacks();
  drawSlot(CHIP);
  for (let slot = CHIP + 1; slot < slotCount; slot++) drawSlot(slot);
}
