/** Draws the board, with the player and a moved box gliding to their cells. */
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
} from "../console.ts";
import { cellAt, cellX, cellY, height, NOWHERE, width } from "../grid.ts";
import { DIRECTIONS, has, indoors, neighbour, player, STEP_X, STEP_Y } from "./board.ts";
import { Square } from "./layout.ts";
import { facing, GLIDE_FRAMES, glideLeft, lastMove } from "./play.ts";
import { Move, moves } from "./rules.ts";

/** For each facing, the art has the player standing, and then with either foot forward. */
const POSES = 3;

/** The art has a wall for each set of neighbouring walls, with a bit for each direction. */
function wallPicture(cell: number): number {
  let joins = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (has(neighbour(cell, direction), Square.Wall)) joins |= 1 << direction;
  }
  return picture("wall") + joins;
}

function playerPicture(): number {
  if (io[Register.Outcome] === Outcome.Won) return picture("player-cheer");
  if (glideLeft > 0 && lastMove === Move.Push) return picture("player-push") + facing;
  if (glideLeft > 0 && lastMove === Move.Pull) return picture("player-push") + (facing ^ 2);
  return picture("player") + facing * POSES + (glideLeft > 0 ? 1 + (moves & 1) : 0);
}

function drawCell(x: number, y: number, glidingBox: number): void {
  const cell = cellAt(x, y);
  if (has(cell, Square.Wall)) return drawTile(x, y, wallPicture(cell));
  if (!indoors[cell] && !has(cell, Square.Goal | Square.Box | Square.Player) && player !== NOWHERE) return;
  // The floor's two pictures make a chequerboard.
  drawTile(x, y, picture("floor") + ((x + y) & 1));
  if (has(cellAt(x, y - 1), Square.Wall)) drawTile(x, y, picture("shadow"));
  if (has(cell, Square.Box) && cell !== glidingBox) {
    drawTile(x, y, has(cell, Square.Goal) ? picture("box-on-goal") : picture("box"));
  } else if (has(cell, Square.Goal)) drawTile(x, y, picture("goal"));
  if (has(cell, Square.Player) && cell !== player) drawTile(x, y, playerPicture());
}

export function draw(): void {
  const behind = Math.floor((glideLeft * TILE_SIZE) / (GLIDE_FRAMES + 1));
  const focus = Math.max(player, 0);
  const playerX = cellX[focus] * TILE_SIZE - STEP_X[facing] * behind;
  const playerY = cellY[focus] * TILE_SIZE - STEP_Y[facing] * behind;
  const boxSide = lastMove === Move.Pull ? facing ^ 2 : facing;
  const glidingBox = glideLeft > 0 && lastMove >= Move.Push ? neighbour(player, boxSide) : NOWHERE;

  showMap(width, height, playerX, playerY);
  for (let y = firstRow(); y < endRow(); y++) {
    for (let x = firstColumn(); x < endColumn(); x++) drawCell(x, y, glidingBox);
  }
  if (glidingBox !== NOWHERE) {
    drawSprite(playerX + STEP_X[boxSide] * TILE_SIZE, playerY + STEP_Y[boxSide] * TILE_SIZE, picture("box"));
  }
  if (player !== NOWHERE) drawSprite(playerX, playerY, playerPicture());
}
