/** Where the player can walk without pushing, and by which shortest way. */
import { blockedBy, LETTERS, type Maze, WALL } from "./maze.ts";

export class Walker {
  /** How far away each square is that the last flood reached. */
  readonly steps: Uint16Array;
  private readonly squares: Uint16Array;
  private readonly next: Uint16Array;
  /** The number of the flood that last came to each square, so that nothing needs clearing. */
  private readonly visits: Int32Array;
  private readonly arrivals: Uint8Array;
  private floods = 0;

  constructor(maze: Maze) {
    this.next = maze.next;
    this.squares = new Uint16Array(maze.size);
    this.steps = new Uint16Array(maze.size);
    this.visits = new Int32Array(maze.size);
    this.arrivals = new Uint8Array(maze.size);
  }

  /** Spreads from a square, at most until it finds `until`. */
  flood(blocked: Uint8Array, from: number, until: number = WALL): void {
    const { next, squares, visits, arrivals, steps } = this;
    const flood = ++this.floods;
    let count = 0;
    squares[count++] = from;
    visits[from] = flood;
    steps[from] = 0;
    for (let head = 0; head < count && visits[until] !== flood; head++) {
      const edges = squares[head] * 4;
      for (let direction = 0; direction < 4; direction++) {
        const square = next[edges + direction];
        if (blocked[square] !== 0 || visits[square] === flood) continue;
        visits[square] = flood;
        arrivals[square] = direction;
        steps[square] = steps[edges >> 2] + 1;
        squares[count++] = square;
      }
    }
  }

  reached(square: number): boolean {
    return this.visits[square] === this.floods;
  }

  /** A shortest walk, in LURD. */
  walk(blocked: Uint8Array, from: number, to: number): string | null {
    this.flood(blocked, from, to);
    if (!this.reached(to)) return null;
    const letters: string[] = [];
    for (let square = to; square !== from; square = this.next[square * 4 + (this.arrivals[square] ^ 2)]) {
      letters.push(LETTERS[this.arrivals[square]]);
    }
    return letters.reverse().join("");
  }
}

/** A push, as one number: `box * 4 + direction`, where `box` is the square that the box leaves. */
export type Push = number;

/** The pushes in LURD, with shortest walks between them. */
export function pushesToLurd(maze: Maze, pushes: Push[]): string {
  const blocked = blockedBy(maze, maze.boxes);
  const walker = new Walker(maze);
  let player = maze.player;
  let moves = "";
  for (const push of pushes) {
    const walk = walker.walk(blocked, player, maze.next[push ^ 2]);
    if (walk === null) throw new Error("The solver planned a push that the player cannot get to");
    moves += walk + LETTERS[push & 3].toUpperCase();
    player = push >> 2;
    blocked[player] = 0;
    blocked[maze.next[push]] = 1;
  }
  return moves;
}
