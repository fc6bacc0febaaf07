/** A Sokoban board as rows of characters, in both directions. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import { MAX_SIDE } from "../../../io/limits.ts";
import { InputError } from "../../../io/problem.ts";
import { quoted } from "../../../io/wording.ts";
import type { SokobanLevel } from "../level.ts";
import { type Board, roomOf } from "../room.ts";

const SQUARES: Record<string, number> = {
  " ": 0,
  "#": Square.Wall,
  ".": Square.Goal,
  $: Square.Box,
  "*": Square.Box | Square.Goal,
  "@": Square.Player,
  "+": Square.Player | Square.Goal,
  // Alternates, which are read but never written.
  "-": 0,
  _: 0,
  W: Square.Wall,
  b: Square.Box,
  B: Square.Box | Square.Goal,
  p: Square.Player,
  P: Square.Player | Square.Goal,
};
const SQUARE_BY_CODE = new Uint8Array(128);
for (const symbol in SQUARES) SQUARE_BY_CODE[symbol.charCodeAt(0)] = SQUARES[symbol];
export const NOT_A_SQUARE = /[^ #.$*@+\-_WbBpP]/u;

/** The usual character for a cell's `Square` bits. Floor is a space. */
export function squareSymbol(bits: number): string {
  if (bits & Square.Wall) return "#";
  if (bits & Square.Player) return bits & Square.Goal ? "+" : "@";
  if (bits & Square.Box) return bits & Square.Goal ? "*" : "$";
  return bits & Square.Goal ? "." : " ";
}

export interface BoardFault {
  message: string;
  /** The place among the rows, from 0. */
  y: number;
  x?: number;
}

function findStray(rows: string[]): BoardFault | null {
  for (let y = 0; y < rows.length; y++) {
    const stray = NOT_A_SQUARE.exec(rows[y]);
    if (stray)
      return {
        x: stray.index,
        y,
        message: `${quoted(stray[0])} at ${stray.index}/${y} is not a board character`,
      };
  }
  return null;
}

function sizeFault(width: number, height: number): BoardFault | null {
  if (width === 0 || height === 0) return { y: 0, message: "the board is empty" };
  if (width <= MAX_SIDE && height <= MAX_SIDE) return null;
  return { y: 0, message: `the board is ${width} × ${height}; the limit is ${MAX_SIDE} × ${MAX_SIDE}` };
}

function levelOf(rows: string[], width: number, height: number): SokobanLevel {
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const length = Math.min(width, rows[y].length);
    for (let x = 0; x < length; x++) cells[y * width + x] = SQUARE_BY_CODE[rows[y].charCodeAt(x)];
  }
  return { title: "", author: "", notes: "", width, height, cells, otherGrid: false, records: [] };
}

function longest(rows: string[]): number {
  return rows.reduce((width, row) => Math.max(width, row.length), 0);
}

/** Exactly these rows, with short ones filled up with floor. Throws InputError. */
export function readBoard(rows: string[]): SokobanLevel {
  const fault = findStray(rows) ?? sizeFault(longest(rows), rows.length);
  if (fault) throw new InputError({ message: fault.message });
  return levelOf(rows, longest(rows), rows.length);
}

function lengthWithoutFloor(row: string): number {
  let length = row.length;
  while (length > 0 && " -_".includes(row[length - 1])) length--;
  return length;
}

/** A board from a file. Floor to the right and below is dropped, unless the player can walk onto it. */
export function cropBoard(rows: string[]): SokobanLevel | BoardFault {
  const lengths = rows.map(lengthWithoutFloor);
  let width = lengths.reduce((most, length) => Math.max(most, length), 0);
  let height = lengths.findLastIndex((length) => length > 0) + 1;
  const fault = findStray(rows) ?? sizeFault(width, height);
  if (fault) return fault;
  const whole = levelOf(rows, Math.min(longest(rows), MAX_SIDE), Math.min(rows.length, MAX_SIDE));
  if (whole.width === width && whole.height === height) return whole;
  roomOf(whole).forEach((inside, at) => {
    if (!inside) return;
    width = Math.max(width, (at % whole.width) + 1);
    height = Math.max(height, Math.floor(at / whole.width) + 1);
  });
  return levelOf(rows, width, height);
}

/** Rows of the board's full width, with spaces for floor. */
export function paddedRows({ width, height, cells }: Board): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let at = y * width; at < (y + 1) * width; at++) row += squareSymbol(cells[at]);
    return row;
  });
}

/** The rows as a text file has them. Floor is spelled "-" where spaces would be lost. */
export function boardRows(board: Board): string[] {
  const padded = paddedRows(board);
  const trimmed = padded.map((row) => row.trimEnd());
  if (longest(trimmed) < board.width) return padded.map((row) => row.replaceAll(" ", "-"));
  return trimmed.map((row) => row || "-");
}
