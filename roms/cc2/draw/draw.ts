/** Draws each cell's layers as tiles, and then the actors that are between two cells as sprites. */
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
} from "../../console.ts";
import { cellAt, cellX, cellY, height, NOWHERE, width } from "../../grid.ts";
import { Cover, Item, Terrain } from "../layout.ts";
import { actors, NOBODY } from "../rules/actors.ts";
import { cover, item, occupant, terrain } from "../rules/board.ts";
import { back, neighbour, STEP_X, STEP_Y } from "../rules/directions.ts";
import { Death, death, REMAINS_LIFE } from "../rules/endings.ts";
import { has } from "../rules/inventory.ts";
import { isBlock, isPlayer, Kind } from "../rules/kinds.ts";
import { followed, lastKind, stillToExit } from "../rules/players.ts";
import { framesAhead } from "./animation.ts";
import { actorPicture, badgePicture, behind, itemPicture } from "./figures.ts";
import { drawAt, drawGround, drawParts } from "./ground.ts";

/** The second of the explosion's three frames. */
const MID_EXPLOSION = picture("explosion") + 1;

function pixelX(slot: number): number {
  return cellX[actors[slot].cell] * TILE_SIZE - STEP_X[actors[slot].facing] * behind(slot);
}

function pixelY(slot: number): number {
  return cellY[actors[slot].cell] * TILE_SIZE - STEP_Y[actors[slot].facing] * behind(slot);
}

function hasEye(): boolean {
  return has(followed, Item.Eye);
}

/** 0 for none. The player can see through the one that he is under. */
function canopyPicture(cell: number): number {
  if (cell === NOWHERE || !(cover[cell] & Cover.Canopy)) return 0;
  return hasEye() || cell === actors[followed].cell ? picture("canopy-clear") : picture("canopy");
}

function isUnderCanopy(cell: number): boolean {
  return canopyPicture(cell) === picture("canopy");
}

function drawLayer(cell: number, tile: number): void {
  if (tile !== 0) drawAt(cell, tile);
}

/** The ground shows round a block or a canopy, and must not give away what a level hides under one. */
function drawCell(cell: number): void {
  const slot = occupant[cell];
  const { kind, duration } = actors[slot];
  const isUnderBlock = isBlock(kind) && duration === 0 && terrain[cell] !== Terrain.Cloner && !hasEye();
  if (isUnderBlock || isUnderCanopy(cell)) drawAt(cell, picture("floor"));
  else {
    drawGround(cell, hasEye());
    drawLayer(cell, itemPicture(item[cell]));
    if (cover[cell] & Cover.BanSign) drawAt(cell, picture("ban-sign"));
  }
  if (slot !== NOBODY && behind(slot) === 0 && !isUnderCanopy(cell)) {
    drawLayer(cell, actorPicture(slot, hasEye()));
    drawLayer(cell, badgePicture(slot));
  }
  drawParts(cell, picture("thin-walls"), cover[cell] & Cover.ThinWalls);
  drawLayer(cell, canopyPicture(cell));
}

function drawWith(slot: number, tile: number): void {
  if (tile !== 0) drawSprite(pixelX(slot), pixelY(slot), tile);
}

function redrawCanopy(cell: number): void {
  if (isUnderCanopy(cell)) drawSprite(cellX[cell] * TILE_SIZE, cellY[cell] * TILE_SIZE, picture("canopy"));
}

function drawMover(slot: number): void {
  const { cell, facing } = actors[slot];
  const from = neighbour(cell, back(facing));
  if (isUnderCanopy(cell) && isUnderCanopy(from)) return;
  drawWith(slot, actorPicture(slot, hasEye()));
  drawWith(slot, badgePicture(slot));
  redrawCanopy(cell);
  redrawCanopy(from);
}

/** The mark on the active player, or what is left of him at the end. */
function followedPicture(): number {
  const isHeroine = lastKind === Kind.Melinda;
  if (isPlayer(actors[followed].kind)) return stillToExit > 1 ? picture("active-mark") : 0;
  if (io[Register.Outcome] === Outcome.Won) return isHeroine ? picture("heroine-cheer") : picture("cheer");
  if (framesAhead() < REMAINS_LIFE) return 0;
  if (death === Death.Burnt) return isHeroine ? picture("heroine-burnt") : picture("burnt");
  if (death > Death.Slimed) return MID_EXPLOSION;
  return death === Death.Drowned && !isHeroine ? picture("drowned") : picture("splash") + 1;
}

export function draw(): void {
  showMap(width, height, pixelX(followed), pixelY(followed));
  for (let y = firstRow(); y < endRow(); y++)
    for (let x = firstColumn(); x < endColumn(); x++) drawCell(cellAt(x, y));
  // A sprite can reach into view from the next cell.
  for (let y = firstRow() - 1; y <= endRow(); y++) {
    for (let x = firstColumn() - 1; x <= endColumn(); x++) {
      const cell = cellAt(x, y);
      if (cell !== NOWHERE && behind(occupant[cell]) > 0) drawMover(occupant[cell]);
    }
  }
  if (followed !== NOBODY) drawWith(followed, followedPicture());
}
