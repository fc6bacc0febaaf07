/**
 * A Sokoban game as an object. The real ROM on the real machine makes every move.
 *
 *     const game = new Sokoban(["#####", "#@$.#", "#####"]);
 *     game.doMove(RIGHT);
 *     game.hasWon(); // true
 */
import { Option, Square } from "../../../roms/sokoban/layout.ts";
import { Machine } from "../../../vm/machine.ts";
import { builtInCartridge } from "../../game/built-in-roms.ts";
import { InputError } from "../../io/problem.ts";
import { Cell, SokobanError } from "./cell.ts";
import { paddedRows, readBoard } from "./formats/board.ts";
import type { SokobanLevel } from "./level.ts";
import { encodeSokobanLevel } from "./level-data.ts";
import { currentBoard, movesMade } from "./moves.ts";

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
const DIRECTION_NAMES = ["up", "right", "down", "left"];

function levelOf(rows: string[]): SokobanLevel {
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string"))
    throw new SokobanError("a board is an array of strings, one for each row");
  try {
    const level = readBoard(rows);
    if (level.cells.filter((square) => square & Square.Player).length <= 1) return level;
  } catch (error) {
    throw error instanceof InputError ? new SokobanError(error.message) : error;
  }
  throw new SokobanError("the board has more than one player");
}

export class Sokoban {
  static readonly UP = UP;
  static readonly RIGHT = RIGHT;
  static readonly DOWN = DOWN;
  static readonly LEFT = LEFT;

  readonly width: number;
  readonly height: number;
  private readonly rowLengths: number[];
  private readonly level: SokobanLevel;
  private readonly machine: Machine;
  /** The ROM's own array of `Square` bits. */
  private readonly squares: ArrayLike<number>;

  /** Rows are in XSB, and may be ragged. Throws if one has another character, or there are two players. */
  constructor(rows: string[]) {
    this.level = levelOf(rows);
    this.width = this.level.width;
    this.height = this.level.height;
    this.rowLengths = rows.map((row) => row.length);
    this.machine = new Machine({ ...builtInCartridge("sokoban"), levels: [] });
    this.squares = this.machine.symbol("board");
    this.load(this.level.cells);
  }

  getWidth(): number {
    return this.width;
  }

  getHeight(): number {
    return this.height;
  }

  /** Both count from 0 at the top left. */
  getCell(x: number, y: number): Cell {
    if (!(
      Number.isInteger(x) &&
      Number.isInteger(y) &&
      x >= 0 &&
      y >= 0 &&
      x < this.width &&
      y < this.height
    )) {
      throw new SokobanError(`${x}/${y} is not on the ${this.width} × ${this.height} board`);
    }
    const index = y * this.width + x;
    return new Cell(x, y, { read: () => this.squares[index], write: (square) => this.change(index, square) });
  }

  canMove(direction: number): boolean {
    const before = this.machine.save();
    const hasMoved = this.tap(direction);
    this.machine.restore(before);
    return hasMoved;
  }

  /** Throws, and changes nothing, if the move is illegal. */
  doMove(direction: number): void {
    if (!this.tap(direction))
      throw new SokobanError(`Illegal move: ${DIRECTION_NAMES[direction] ?? direction}`);
  }

  /** There are goals, and each has a box. */
  hasWon(): boolean {
    const [goals, filled] = ["goals", "filledGoals"].map((name) => this.machine.symbol(name)[0]);
    return goals > 0 && filled === goals;
  }

  /** The rows in XSB, joined by "\n". Each is as long as it was given, unless something has moved past its end. */
  toString(): string {
    return paddedRows(currentBoard(this.machine))
      .map((row, y) => row.trimEnd().padEnd(this.rowLengths[y]))
      .join("\n");
  }

  private tap(direction: number): boolean {
    if (![UP, RIGHT, DOWN, LEFT].includes(direction)) return false;
    const before = movesMade(this.machine);
    this.machine.frame(1 << direction);
    this.machine.frame();
    return movesMade(this.machine) > before;
  }

  private change(index: number, square: number): void {
    const { cells } = currentBoard(this.machine);
    const changed = square & Square.Player ? cells.map((other) => other & ~Square.Player) : cells;
    changed[index] = square;
    this.load(changed);
  }

  private load(cells: Uint8Array): void {
    this.machine.cartridge.levels[0] = encodeSokobanLevel({ ...this.level, cells });
    this.machine.boot(1, { options: Option.FreePlay });
  }
}
