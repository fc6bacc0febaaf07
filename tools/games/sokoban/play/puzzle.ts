/** What makes two levels one puzzle, however they are turned, mirrored or decorated, and wherever the player waits. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import { pointAt } from "../../../game/cells.ts";
import {
  SYMMETRIES,
  type Turn,
  turnedIndexes,
  turnPoint,
  turnSize,
  undoing,
} from "../../../game/editing/turning.ts";
import type { Area } from "../../../game/editing/shapes.ts";
import type { Point } from "../../../game/pack.ts";
import { type Board, playerIn, roomOf } from "../room.ts";
import { walkRoute } from "../solver/walk-route.ts";
import { offsetOf, turnMoves } from "./record.ts";

export interface Puzzle {
  /** The same for all levels that are this puzzle. */
  key: string;
  board: Board;
  /** The part of the board that is played in, and the turns that lay it as the key has it. */
  area: Area;
  turns: Turn[];
}

const PLACED_BOX = Square.Box | Square.Goal;
const decoder = new TextDecoder();

/** A box that is on a goal and can never move is a wall by another name. */
function withFixedBoxesAsWalls({ width, height, cells: given }: Board): Board {
  // All are walls at first. One that could move along a row or a column is a box again, which may free its neighbours.
  const cells = given.map((cell) => (cell === PLACED_BOX ? Square.Wall : cell));
  const isOpen = (at: number): boolean => at >= 0 && at < cells.length && cells[at] !== Square.Wall;
  const doubtful: number[] = [];
  for (let at = given.indexOf(PLACED_BOX); at >= 0; at = given.indexOf(PLACED_BOX, at + 1)) doubtful.push(at);
  for (let at = doubtful.pop(); at !== undefined; at = doubtful.pop()) {
    if (given[at] !== PLACED_BOX || cells[at] === PLACED_BOX) continue;
    const isInRow = at % width > 0 && at % width < width - 1;
    if (!(isInRow && isOpen(at - 1) && isOpen(at + 1)) && !(isOpen(at - width) && isOpen(at + width)))
      continue;
    cells[at] = PLACED_BOX;
    doubtful.push(at - 1, at + 1, at - width, at + width);
  }
  return { width, height, cells };
}

function areaOf(room: Uint8Array, width: number): Area {
  let [left, right] = [width, 0];
  for (let at = 0; at < room.length; at++) {
    if (room[at]) [left, right] = [Math.min(left, at % width), Math.max(right, at % width)];
  }
  const [top, bottom] = [room.indexOf(1), room.lastIndexOf(1)].map((at) => Math.floor(at / width));
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Nothing for a board that has not just one player. */
export function puzzleOf(board: Board): Puzzle | undefined {
  if (board.cells.reduce((count, cell) => count + (cell & Square.Player), 0) !== Square.Player)
    return undefined;
  const plain = withFixedBoxesAsWalls(board);
  const { width, cells } = plain;
  const room = roomOf(plain);
  const walk = roomOf({ ...plain, cells: cells.map((cell) => (cell & Square.Box ? Square.Wall : cell)) });
  // The player is wherever they can walk to.
  const squares = cells.map((cell, at) => (room[at] ? cell | (walk[at] * Square.Player) : Square.Wall));
  const area = areaOf(room, width);
  const laid = new Uint8Array(area.width * area.height);
  let best: Puzzle | undefined;
  for (const turns of SYMMETRIES) {
    const size = turnSize(area, turns);
    if (size.width < size.height) continue;
    const indexAt = turnedIndexes(area, turns);
    for (let y = 0; y < area.height; y++)
      for (let x = 0; x < area.width; x++) laid[indexAt(x, y)] = squares[(area.y + y) * width + area.x + x];
    const key = `${size.width}:${decoder.decode(laid)}`;
    if (!best || key < best.key) best = { key, board, area, turns };
  }
  return best;
}

/** A solution of one level, for another that is the same puzzle. Only the walk to the first push is new. */
export function carrySolution(moves: string, from: Puzzle, to: Puzzle): string {
  const turns = [...from.turns, ...undoing(to.turns)];
  const firstPush = Math.max(0, moves.search(/[LURD]/));
  const start = pointAt(from.board, playerIn(from.board));
  const walked = offsetOf(moves.slice(0, firstPush));
  const inArea: Point = { x: start.x + walked.x - from.area.x, y: start.y + walked.y - from.area.y };
  const { x, y } = turnPoint(from.area, inArea, turns);
  const walk = walkRoute(to.board, { x: to.area.x + x, y: to.area.y + y }) ?? "";
  return walk + turnMoves(moves.slice(firstPush), turns);
}
