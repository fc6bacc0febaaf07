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
  ANIMATION_TICKS,
  arrivedOn,
  CELL_DISTANCE,
  cellOf,
  CHIP,
  distance,
  facing,
  heading,
  isActor,
  kind,
  NOBODY,
  origin,
  Slot,
  slotCount,
} from "./actors.ts";
import { death, surfaceFor } from "./chip.ts";
import { Surface, terrain } from "./ground.ts";
import { stepLength } from "./movement.ts";

const ANIMATION_FRAMES = 3;

/** The pixels that an actor has still to go. The step of the last tick is spread over its three frames. */
function behind(slot: number): number {
  if (!isActor(slot)) return 0;
  const framesToTick = Math.max(0, nextTickFrame - io[Register.Frame]);
  const hasStepped = distance[slot] > 0 || arrivedOn[slot] === tick + 1;
  const thirds = distance[slot] * FRAMES_PER_TICK + (hasStepped ? stepLength(slot) * framesToTick : 0);
  return Math.floor((thirds * TILE_SIZE) / (CELL_DISTANCE * FRAMES_PER_TICK));
}

/** For Chip, or his double in a clone machine. */
function chipPicture(slot: number): number {
  const tile = terrain[cellOf[slot]];
  if (tile === Tile.Water && behind(slot) < TILE_SIZE / 2) return picture("swimmer") + facing[slot];
  return playerPicture(
    facing[slot],
    surfaceFor(slot, tile) === Surface.Plain ? poseFor(behind(slot)) : Pose.Standing,
  );
}

function slotPicture(slot: number): number {
  if (kind[slot] === Tile.Player) return chipPicture(slot);
  if (isActor(slot)) return figurePicture(kind[slot] === Tile.Block ? Tile.Block : kind[slot] + facing[slot]);
  if (kind[slot] !== Slot.Vacant) {
    const frame = Math.floor(((ANIMATION_TICKS - distance[slot]) * ANIMATION_FRAMES) / ANIMATION_TICKS);
    return (kind[slot] === Slot.Splash ? picture("splash") : picture("explosion")) + frame;
  }
  if (slot !== CHIP) return 0;
  return io[Register.Outcome] === Outcome.Won
    ? picture("cheer")
    : death === Death.None
      ? 0
      : deathPicture(death);
}

function drawSlot(slot: number): void {
  const look = isNearView(cellOf[slot]) ? slotPicture(slot) : 0;
  if (look !== 0) drawSprite(slotX(slot), slotY(slot), look);
}

function slotX(slot: number): number {
  return pixelX(cellOf[slot], heading[slot], behind(slot));
}

function slotY(slot: number): number {
  return pixelY(cellOf[slot], heading[slot], behind(slot));
}

/** The ground shows round a block, which must not give away what a level hides under one. */
function groundAt(cell: number): Tile {
  const actor = actorAt(cell);
  const isHidden =
    actor !== NOBODY && kind[actor] === Tile.Block && origin[actor] === cell && arrivedOn[actor] === 0;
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
