/** The shortest route for a box that is clicked or dragged to a cell. */
import type { Point } from "../../../game/pack.ts";
import { BoxReach, pushInto, stancesAt, START } from "./box-reach.ts";
import { blockedBy, type Board, type Maze, mazeOf, squareAt, WALL } from "./maze.ts";
import { type Push, pushesToLurd, Walker } from "./walker.ts";

/** Takes one box to a cell and moves no other: in the fewest pushes, and then the fewest moves. */
export function pushRoute(board: Board, box: Point, to: Point): string | null {
  const maze = mazeOf(board);
  const from = squareAt(board, maze, box);
  const target = squareAt(board, maze, to);
  if (!maze.boxes.includes(from) || target === WALL) return null;
  if (from === target) return "";
  const pushes = new BoxRoute(maze, from).to(target);
  return pushes && pushesToLurd(maze, pushes);
}

/** Walks are costly to measure, so the pushes are counted first and only the best routes are walked. */
class BoxRoute {
  private readonly walker: Walker;
  private readonly reach: BoxReach;
  private readonly blocked: Uint8Array;
  private readonly stances: Int32Array;

  constructor(
    private readonly maze: Maze,
    box: number,
  ) {
    this.walker = new Walker(maze);
    this.reach = new BoxReach(maze, "push");
    this.blocked = blockedBy(maze, maze.boxes);
    this.walker.flood(this.blocked, maze.player);
    const starts = stancesAt(maze, box, (square) => this.walker.reached(square));
    this.blocked[box] = 0;
    this.reach.analyseFloor(this.blocked, [box]);
    this.stances = this.reach.explore(this.blocked, starts);
  }

  to(target: number): Push[] | null {
    const { reach, maze } = this;
    const arrival = this.stances.find((stance) => stance >> 2 === target);
    if (arrival === undefined) return null;
    const walksLeft = new Float64Array(maze.size * 4).fill(Infinity);
    const onward = new Int32Array(maze.size * 4);
    let best = { walks: Infinity, first: WALL };
    for (const stance of this.stances.slice().reverse()) {
      if (stance >> 2 === target && reach.steps[stance] === reach.steps[arrival]) walksLeft[stance] = 0;
      const player = reach.previous[stance] === START ? maze.player : maze.next[stance];
      for (let side = 0; side < 4; side++) {
        const after = reach.move(this.blocked, stance, side);
        if (reach.steps[after] !== reach.steps[stance] + 1 || walksLeft[after] === Infinity) continue;
        const walks = walksLeft[after] + this.walkRound(stance >> 2, player, side);
        if (walks >= walksLeft[stance]) continue;
        walksLeft[stance] = walks;
        onward[stance] = after;
        if (reach.previous[stance] === START && walks < best.walks) best = { walks, first: after };
      }
    }
    const pushes: Push[] = [];
    for (let stance = best.first; stance !== WALL; stance = onward[stance]) {
      pushes.push(pushInto(maze, stance));
    }
    return pushes;
  }

  private walkRound(box: number, player: number, side: number): number {
    this.blocked[box] = 1;
    const square = this.maze.next[box * 4 + side];
    this.walker.flood(this.blocked, player, square);
    this.blocked[box] = 0;
    return this.walker.reached(square) ? this.walker.steps[square] : Infinity;
  }
}
