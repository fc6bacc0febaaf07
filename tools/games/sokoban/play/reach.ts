/**
 * What is possible in one position: where the player can walk, where a box can go while the others stay, and how.
 *
 *     const reach = new Reach(board, "push");
 *     reach.placesFor(box);    // cells
 *     reach.boxRoute(box, to); // { moves: "urRR" }
 */
import type { Point } from "../../../game/pack.ts";
import { BoxReach, type Motion, opposite, stancesAt, START, stepFrom } from "../solver/box-reach.ts";
import { Distances, FAR } from "../solver/distances.ts";
import {
  blockedBy,
  type Board,
  LETTERS,
  type Maze,
  mazeOf,
  pointOf,
  squareAt,
  WALL,
} from "../solver/maze.ts";
import { Walker } from "../solver/walker.ts";

export interface Route {
  /** The cell to jump to first. */
  jump?: Point;
  moves: string;
}

export class Reach {
  private readonly maze: Maze;
  private readonly blocked: Uint8Array;
  private readonly walker: Walker;
  private readonly boxReach: BoxReach;
  /** 1 for each square that the player can get to without moving a box. */
  private readonly standable: Uint8Array;

  /** `mayJump` is for a reverse game before its first pull. */
  constructor(
    readonly board: Board,
    private readonly motion: Motion,
    private readonly mayJump: boolean = false,
  ) {
    const maze = (this.maze = mazeOf(board));
    this.blocked = blockedBy(maze, maze.boxes);
    this.walker = new Walker(maze);
    this.boxReach = new BoxReach(maze, motion);
    this.walker.flood(this.blocked, maze.player);
    this.standable = this.blocked.map((isBlocked, square) =>
      Number(!isBlocked && (mayJump || this.walker.reached(square))),
    );
  }

  walkable(): Point[] {
    return this.cellsWhere((square) => this.standable[square] === 1);
  }

  /** Where the box can be taken. Its own cell is not among them. */
  placesFor(box: Point): Point[] {
    const from = this.squareAt(box);
    if (!this.maze.boxes.includes(from)) return [];
    this.lifting(from, () => this.explore(from));
    return this.cellsWhere((square) => square !== from && this.boxReach.stepsTo(square) < Infinity);
  }

  /** The boxes that can be taken to a free cell. */
  boxesFor(cell: Point): Point[] {
    const target = this.squareAt(cell);
    if (this.blocked[target]) return [];
    const { maze, blocked, walker } = this;
    // Only a box beside the cell's stretch of floor can come onto it.
    walker.flood(blocked, target);
    const near = maze.boxes.filter(
      (box) => stancesAt(maze, box, (square) => walker.reached(square)).length > 0,
    );
    // One search back from the cell, with every box in its place, vouches for most boxes of an open floor.
    const back = new BoxReach(maze, opposite(this.motion));
    back.analyseFloor(blocked, [target]);
    const leadsThere = new Uint8Array(maze.size);
    for (const stance of back.explore(
      blocked,
      stancesAt(maze, target, (square) => !blocked[square]),
    ))
      leadsThere[stance >> 2] |= back.floor.sidesWith(blocked, stance);
    const step = (stance: number): number =>
      stance && stepFrom(maze.next, this.motion === "pull", blocked, stance);
    const arrives = (box: number): boolean =>
      this.startsAt(box).some((start) => leadsThere[step(step(start)) >> 2] & (1 << (start & 3))) ||
      this.lifting(box, () => this.explore(box).some((stance) => stance >> 2 === target));
    return near.filter(arrives).map((box) => this.cellOf(box));
  }

  /** The cells from which no box could reach a goal, even on an empty floor. */
  deadCells(): Point[] {
    const distances = new Distances(this.maze, this.motion).to(this.maze.goals);
    return this.cellsWhere((square) => distances[square] === FAR);
  }

  walkRoute(to: Point): Route | null {
    const square = this.squareAt(to);
    if (!this.standable[square]) return null;
    const moves = this.walker.walk(this.blocked, this.maze.player, square);
    return moves === null ? { jump: to, moves: "" } : { moves };
  }

  /** In the fewest pushes or pulls, and then the fewest moves. */
  boxRoute(box: Point, to: Point): Route | null {
    const { maze, blocked, walker } = this;
    const [from, target] = [this.squareAt(box), this.squareAt(to)];
    if (!maze.boxes.includes(from) || target === WALL) return null;
    if (from === target) return { moves: "" };
    const stances = this.lifting(from, () => this.bestStances(from, target));
    if (stances.length === 0) return null;
    const route = this.walkRoute(this.cellOf(maze.next[from * 4 + (stances[0] & 3)]))!;
    const parts = [route.moves];
    this.lifting(from, () =>
      stances.forEach((stance, index) => {
        const side = stance & 3;
        if (index > 0) {
          const before = stances[index - 1];
          blocked[before >> 2] = 1;
          parts.push(walker.walk(blocked, maze.next[before], maze.next[(before & ~3) | side])!);
          blocked[before >> 2] = 0;
        }
        parts.push(LETTERS[this.motion === "pull" ? side : side ^ 2].toUpperCase());
      }),
    );
    return { ...route, moves: parts.join("") };
  }

  private squareAt(cell: Point): number {
    return squareAt(this.board, this.maze, cell);
  }

  private cellOf(square: number): Point {
    return pointOf(this.board, this.maze.cells[square]);
  }

  private cellsWhere(test: (square: number) => boolean): Point[] {
    const cells: Point[] = [];
    for (let square = 1; square < this.maze.size; square++) if (test(square)) cells.push(this.cellOf(square));
    return cells;
  }

  /** Does some work with a box off the floor. */
  private lifting<Result>(box: number, work: () => Result): Result {
    this.blocked[box] = 0;
    const result = work();
    this.blocked[box] = 1;
    return result;
  }

  private startsAt(box: number): number[] {
    return stancesAt(this.maze, box, (square) => this.standable[square] === 1);
  }

  /** Every stance that a lifted box can get to, fewest steps first. */
  private explore(box: number): Int32Array {
    const starts = this.startsAt(box);
    this.boxReach.analyseFloor(this.blocked, starts.length > 0 ? [box] : []);
    return this.boxReach.explore(this.blocked, starts);
  }

  /** The stance after each step. Walks are costly to measure, so only the routes of fewest steps are walked. */
  private bestStances(box: number, target: number): number[] {
    const { boxReach: reach, maze } = this;
    const stances = this.explore(box);
    const fewest = reach.stepsTo(target);
    const walksLeft = new Float64Array(maze.size * 4).fill(Infinity);
    const onward = new Int32Array(maze.size * 4);
    let best = { walks: Infinity, first: WALL };
    for (const stance of stances.slice().reverse()) {
      if (stance >> 2 === target && reach.steps[stance] === fewest) walksLeft[stance] = 0;
      const isStart = reach.previous[stance] === START;
      for (let side = 0; side < 4; side++) {
        const after = reach.move(this.blocked, stance, side);
        if (reach.steps[after] !== reach.steps[stance] + 1 || walksLeft[after] === Infinity) continue;
        const walk = this.walkRound(stance >> 2, isStart ? maze.player : maze.next[stance], side);
        // A jump is longer than any walk.
        const walks = walksLeft[after] + (isStart && this.mayJump ? Math.min(walk, maze.size) : walk);
        if (walks >= walksLeft[stance]) continue;
        walksLeft[stance] = walks;
        onward[stance] = after;
        if (isStart && walks < best.walks) best = { walks, first: after };
      }
    }
    const route: number[] = [];
    for (let stance = best.first; stance !== WALL; stance = onward[stance]) route.push(stance);
    return route;
  }

  private walkRound(box: number, player: number, side: number): number {
    this.blocked[box] = 1;
    const square = this.maze.next[box * 4 + side];
    this.walker.flood(this.blocked, player, square);
    this.blocked[box] = 0;
    return this.walker.reached(square) ? this.walker.steps[square] : Infinity;
  }
}
