/** Draws the two layers. The rules put a mover in its new cell at once; here it glides there. */
import { stride } from "../chips/directions.ts";
import { Fate, fatePicture } from "../chips/fate.ts";
import { FRAMES_PER_TICK } from "../chips/layout.ts";
import { lower, upper } from "../chips/level.ts";
import {
  drawKeyStacks,
  drawOver,
  drawTerrain,
  figurePicture,
  pixelX,
  pixelY,
  playerPicture,
  strideFor,
} from "../chips/pictures.ts";
import { Direction, facingOf, Tile } from "../chips/tiles.ts";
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
import { fate, hasWon } from "./chip.ts";
import { isCreatureTile, isLoose } from "./map.ts";
import { cellOf, CHIP, is, State } from "./movers.ts";

const WALK_FRAMES = 4 * FRAMES_PER_TICK;
const SLIDE_FRAMES = 2 * FRAMES_PER_TICK;
const IS_SLIDE = 4;

/** For each cell's last arrival: the frame on which its glide ends, `IS_SLIDE`, and its direction. */
const glides = new Int32Array(MAX_MAP_CELLS);

export function noteArrival(mover: number, from: number, direction: Direction): void {
  const cell = cellOf[mover];
  const isSlide = is(mover, State.Sliding);
  const end = io[Register.Frame] + (isSlide ? SLIDE_FRAMES : WALK_FRAMES);
  glides[cell] = cell === from + stride[direction] ? (end << 3) | (isSlide ? IS_SLIDE : 0) | direction : 0;
}

function headingInto(cell: number): Direction {
  return glides[cell] & 3;
}

/** How many pixels a cell's occupant has still to glide. */
function behindAt(cell: number): number {
  const framesLeft = (glides[cell] >> 3) - io[Register.Frame];
  if (framesLeft <= 0 || !isPlaying()) return 0;
  return Math.floor((framesLeft * TILE_SIZE) / (glides[cell] & IS_SLIDE ? SLIDE_FRAMES : WALK_FRAMES));
}

function isMoverTile(tile: Tile): boolean {
  return isCreatureTile(tile) || tile === Tile.Block;
}

/** Chip's cell when the game is over and he is not under his killer. */
function isEndingAt(cell: number): boolean {
  return (
    cell === cellOf[CHIP] &&
    (hasWon || (fate !== Fate.Fine && (upper[cell] >= Tile.Player || fate <= Fate.Burnt)))
  );
}

function drawCell(x: number, y: number): void {
  const cell = cellAt(x, y);
  const top = upper[cell];
  const isOnTop = isLoose(top) || top === Tile.Block || top === Tile.Bomb;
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
  if (isEndingAt(cell)) look = hasWon ? picture("cheer") : fatePicture(fate);
  else if (!isMoverTile(tile) || (tile === Tile.Block && behind === 0)) return;
  else if (tile >= Tile.Player && !(glides[cell] & IS_SLIDE))
    look = playerPicture(facingOf(tile), strideFor(behind));
  drawSprite(pixelX(cell, headingInto(cell), behind), pixelY(cell, headingInto(cell), behind), look);
}

export function draw(): void {
  const chip = cellOf[CHIP];
  const behind = behindAt(chip);
  showMap(width, height, pixelX(chip, headingInto(chip), behind), pixelY(chip, headingInto(chip), behind));
  for (let y = firstRow(); y < endRow(); y++) {
    for (let x = firstColumn(); x < endColumn(); x++) drawCell(x, y);
  }
  drawKeyStacks();
  for (let y = firstRow() - 1; y <= endRow(); y++) {
    for (let x = firstColumn() - 1; x <= endColumn(); x++)
      if (cellAt(x, y) !== NOWHERE) drawMover(cellAt(x, y));
  }
}
