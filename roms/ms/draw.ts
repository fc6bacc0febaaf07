/** Draws the two layers. The rules put a mover in its new cell at once; here it glides there. */
import { WALK_FRAMES } from "../chips/clock.ts";
import { Death, deathPicture } from "../chips/deaths.ts";
import { DIRECTION_BITS, DIRECTION_MASK, stride } from "../chips/directions.ts";
import { lower, upper } from "../chips/level.ts";
import {
  drawKeyStacks,
  drawOver,
  drawTerrain,
  figurePicture,
  pixelX,
  pixelY,
  playerPicture,
  poseFor,
} from "../chips/pictures.ts";
import { Direction } from "../chips/layout.ts";
import { facingOf, Tile } from "../chips/tiles.ts";
import {
  drawSprite,
  drawTile,
  endColumn,
  endRow,
  firstColumn,
  firstRow,
  io,
  isPlaying,
  MAX_MAP_CELLS,
  picture,
  Register,
  showMap,
  TILE_SIZE,
} from "../console.ts";
import { cellAt, height, NOWHERE, width } from "../grid.ts";
import { death, hasWon } from "./chip.ts";
import { isCreatureTile, isItemOrCreature } from "./map.ts";
import { chip, is, movers, State } from "./movers.ts";

const SLIDE_FRAMES = WALK_FRAMES / 2;
const IS_SLIDE = 1 << DIRECTION_BITS;
const END_SHIFT = DIRECTION_BITS + 1;

/** For each cell's last arrival: its direction, `IS_SLIDE`, and above those the frame when its glide ends. */
const glides = new Int32Array(MAX_MAP_CELLS);

export function noteArrival(mover: number, from: number, direction: Direction): void {
  const cell = movers[mover].cell;
  const isSlide = is(mover, State.Sliding);
  const end = io[Register.Frame] + (isSlide ? SLIDE_FRAMES : WALK_FRAMES);
  glides[cell] =
    cell === from + stride[direction] ? (end << END_SHIFT) | (isSlide ? IS_SLIDE : 0) | direction : 0;
}

function headingInto(cell: number): Direction {
  return glides[cell] & DIRECTION_MASK;
}

/** How many pixels a cell's occupant has still to glide. */
function behindAt(cell: number): number {
  const framesLeft = (glides[cell] >> END_SHIFT) - io[Register.Frame];
  if (framesLeft <= 0 || !isPlaying()) return 0;
  return Math.floor((framesLeft * TILE_SIZE) / (glides[cell] & IS_SLIDE ? SLIDE_FRAMES : WALK_FRAMES));
}

function isMoverTile(tile: Tile): boolean {
  return isCreatureTile(tile) || tile === Tile.Block;
}

/** Whether this is Chip's cell, the game is over, and he is not under his killer. */
function isEndingAt(cell: number): boolean {
  return (
    cell === chip.cell &&
    (hasWon || (death !== Death.None && (upper[cell] >= Tile.Player || death <= Death.Burnt)))
  );
}

function drawCell(x: number, y: number): void {
  const cell = cellAt(x, y);
  const top = upper[cell];
  const isOnTop = isItemOrCreature(top) || top === Tile.Block || top === Tile.Bomb;
  // The ground shows round a block, which must not give away what a level hides under one.
  const hidesGround = top === Tile.Block && glides[cell] === 0 && lower[cell] !== Tile.Cloner;
  if (isEndingAt(cell)) drawTerrain(x, y, lower[cell] === Tile.Bomb ? Tile.Floor : lower[cell]);
  else if (!isOnTop) drawTerrain(x, y, top);
  else {
    drawTerrain(x, y, hidesGround ? Tile.Floor : lower[cell]);
    if (!isMoverTile(top)) drawOver(x, y, top);
    // The overview can hold more movers than there are sprites.
    else if (behindAt(cell) === 0 && top === Tile.Block) drawTile(x, y, picture("block"));
  }
}

function drawMover(cell: number): void {
  const tile = upper[cell];
  const behind = behindAt(cell);
  let look = figurePicture(tile);
  if (isEndingAt(cell)) look = hasWon ? picture("cheer") : deathPicture(death);
  else if (!isMoverTile(tile) || (tile === Tile.Block && behind === 0)) return;
  else if (tile >= Tile.Player && !(glides[cell] & IS_SLIDE))
    look = playerPicture(facingOf(tile), poseFor(behind));
  drawSprite(pixelX(cell, headingInto(cell), behind), pixelY(cell, headingInto(cell), behind), look);
}

export function draw(): void {
  const cell = chip.cell;
  const behind = behindAt(cell);
  showMap(width, height, pixelX(cell, headingInto(cell), behind), pixelY(cell, headingInto(cell), behind));
  for (let y = firstRow(); y < endRow(); y++) {
    for (let x = firstColumn(); x < endColumn(); x++) drawCell(x, y);
  }
  drawKeyStacks();
  for (let y = firstRow() - 1; y <= endRow(); y++) {
    for (let x = firstColumn() - 1; x <= endColumn(); x++)
      if (cellAt(x, y) !== NOWHERE) drawMover(cellAt(x, y));
  }
}
