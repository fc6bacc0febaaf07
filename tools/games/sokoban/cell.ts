/** One square of a `Sokoban` board. It is a live view: it follows the game, and changing it changes the game. */
import { Square } from "../../../roms/sokoban/layout.ts";
import { squareSymbol } from "./formats/board.ts";

export class SokobanError extends Error {
  override readonly name = "SokobanError";
}

/** How a cell reaches its `Square` bits. */
export interface CellAccess {
  read: () => number;
  write: (squares: number) => void;
}

export class Cell {
  private readonly x: number;
  private readonly y: number;
  private readonly access: CellAccess;

  /** Cells come from `Sokoban.getCell`. */
  constructor(x: number, y: number, access: CellAccess) {
    this.x = x;
    this.y = y;
    this.access = access;
  }

  /** The column, from 0 at the left. */
  getX(): number {
    return this.x;
  }

  /** The row, from 0 at the top. */
  getY(): number {
    return this.y;
  }

  isWall(): boolean {
    return this.has(Square.Wall);
  }

  isTarget(): boolean {
    return this.has(Square.Goal);
  }

  /** It is no wall, and holds neither a box nor the player. */
  isFree(): boolean {
    return !this.has(Square.Wall | Square.Box | Square.Player);
  }

  containsPlayer(): boolean {
    return this.has(Square.Player);
  }

  containsBox(): boolean {
    return this.has(Square.Box);
  }

  /** A board has one player, so he leaves any other cell. */
  addPlayer(): void {
    this.add(Square.Player, "the player");
  }

  removePlayer(): void {
    this.remove(Square.Player, "player");
  }

  addBox(): void {
    this.add(Square.Box, "a box");
  }

  removeBox(): void {
    this.remove(Square.Box, "box");
  }

  /** Its character in XSB. */
  toString(): string {
    return squareSymbol(this.access.read());
  }

  private has(squares: number): boolean {
    return (this.access.read() & squares) !== 0;
  }

  private add(square: Square, what: string): void {
    const obstacle = this.isWall() ? "a wall" : this.containsBox() ? "a box" : "the player";
    if (!this.isFree())
      throw new SokobanError(`cannot put ${what} at ${this.x}/${this.y}: ${obstacle} is there`);
    this.access.write(this.access.read() | square);
  }

  private remove(square: Square, what: string): void {
    if (!this.has(square)) throw new SokobanError(`there is no ${what} at ${this.x}/${this.y}`);
    this.access.write(this.access.read() & ~square);
  }
}
