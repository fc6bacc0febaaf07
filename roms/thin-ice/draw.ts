/** Draws the pond, and plays out the last move on it. */
import {
  drawSprite,
  drawTile,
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
  Video,
  video,
} from "tilecart/console";
import {
  columnOf,
  DOWN,
  Ground,
  ground,
  height,
  neighbour,
  OUTSIDE,
  rowOf,
  start,
  STEPS,
  Thing,
  things,
  width,
} from "./pond.ts";
import { iceLeft, last, Move, moves, penguin } from "./rules.ts";
import { age, cellsMoved, glideFrames, isGliding } from "./timing.ts";

/** For each facing, the art has the penguin standing, and then with either foot forward. */
const POSES = 3;
const SINKING_FRAMES = 4;
const SPLASH_FRAMES = 3;

/** Counts up once in every 2 to the power `slowness` frames, even while the game stands still. */
function beat(slowness: number): number {
  return video[Video.Clock] >> slowness;
}

/** The art has snow for each set of neighbours that are snow too, with a bit for each direction. */
function snowPicture(cell: number): number {
  let joins = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (ground[neighbour(cell, direction)] === Ground.Snow) joins |= 1 << direction;
  }
  return picture("snow") + joins;
}

function isRollingTo(cell: number): boolean {
  return last.move === Move.Kick && cell === last.to && isGliding();
}

function isSinking(cell: number): boolean {
  return last.move !== Move.Refused && cell === last.from && age() >> 2 < SINKING_FRAMES;
}

function groundPicture(cell: number): number {
  const isCracked = cell === penguin.cell && (last.move === Move.Kick || !isGliding());
  switch (ground[cell]) {
    case Ground.ThinIce:
      if (isRollingTo(cell) && things[cell] === Thing.None) return 0;
      return isCracked ? picture("cracked-ice") : picture("thin-ice");
    case Ground.ThickIce:
      return isCracked ? picture("cracked-thick-ice") : picture("thick-ice");
    case Ground.SlickIce:
      return picture("slick-ice") + ((beat(5) + cell) & 1);
    case Ground.Snow:
      return snowPicture(cell);
    default:
      return isSinking(cell) ? picture("sinking") + (age() >> 2) : 0;
  }
}

function thingPicture(cell: number): number {
  switch (things[cell]) {
    case Thing.Fish:
      return picture("fish") + (beat(5) & 1);
    case Thing.Snowball:
      return isRollingTo(cell) ? 0 : picture("snowball");
    case Thing.Rock:
      return picture("rock");
    case Thing.Pine:
      return picture("pine");
    case Thing.Igloo:
      return iceLeft > 0 ? picture("igloo-shut") : picture("igloo") + (beat(4) & 1);
    default:
      return 0;
  }
}

/** `behind` is how many pixels it still has to go. */
function penguinPicture(behind: number): number {
  if (behind === 0) {
    if (io[Register.Outcome] === Outcome.Won) return picture("penguin-cheer") + (beat(4) & 1);
    if (io[Register.Outcome] === Outcome.Lost) return picture("penguin-sad");
    if (penguin.facing === DOWN && beat(3) % 24 === 23) return picture("penguin-blink");
    return picture("penguin") + penguin.facing * POSES + (last.move === Move.Kick && isGliding() ? 1 : 0);
  }
  if (last.move === Move.Walk) return picture("penguin") + penguin.facing * POSES + 1 + (moves & 1);
  const step = STEPS[penguin.facing];
  const below = penguin.cell - Math.floor((behind + TILE_SIZE / 2) / TILE_SIZE) * (step.x + step.y * width);
  return (
    (ground[below] === Ground.Water ? picture("penguin-swim") : picture("penguin-slide")) + penguin.facing
  );
}

function pixelX(cell: number, behind: number): number {
  return columnOf(cell) * TILE_SIZE - STEPS[penguin.facing].x * behind;
}

function pixelY(cell: number, behind: number): number {
  return rowOf(cell) * TILE_SIZE - STEPS[penguin.facing].y * behind;
}

function drawKick(behind: number): void {
  const splash = (age() - glideFrames()) >> 2;
  if (isGliding())
    drawSprite(pixelX(last.to, behind), pixelY(last.to, behind), picture("snowball") + ((age() >> 2) & 1));
  else if (things[last.to] === Thing.None && splash < SPLASH_FRAMES)
    drawSprite(pixelX(last.to, 0), pixelY(last.to, 0), picture("splash") + splash);
}

export function draw(): void {
  const behind = isGliding()
    ? Math.floor((cellsMoved() * TILE_SIZE * (glideFrames() - age())) / glideFrames())
    : 0;
  const penguinBehind = last.move === Move.Kick ? 0 : behind;
  const x = pixelX(penguin.cell, penguinBehind);
  const y = pixelY(penguin.cell, penguinBehind);
  showMap(width, height, x, y);
  for (let row = firstRow(); row < endRow(); row++) {
    for (let column = firstColumn(); column < endColumn(); column++) {
      const cell = row * width + column;
      drawTile(column, row, picture("water") + ((beat(4) + column + row * 2) & 3));
      drawTile(column, row, groundPicture(cell));
      drawTile(column, row, thingPicture(cell));
    }
  }
  if (last.move === Move.Kick) drawKick(behind);
  if (start !== OUTSIDE) drawSprite(x, y, penguinPicture(penguinBehind));
}
