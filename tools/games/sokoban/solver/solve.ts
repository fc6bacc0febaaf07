/** Solves a Sokoban position within limits of time and memory, searching from both ends. */
import { Square } from "../../../../roms/sokoban/layout.ts";
import { shortenQuickly } from "../optimiser/optimise.ts";
import { Budget, type Limits, withinBudget } from "./budget.ts";
import { stuckSquares } from "./deadlocks.ts";
import { FrozenBoxes } from "./frozen-boxes.ts";
import { blockedBy, type Board, flagged, mazeOf, WALL } from "./maze.ts";
import { findPushes } from "./search/portfolio.ts";
import { type SearchDirection, searchDirectionOf } from "./search-direction.ts";
import type { Push } from "./walker.ts";

export interface SolveOptions extends Limits {
  /** A push has been made already, so a board with every goal filled is won as it stands. */
  pushed?: boolean;
}

export interface SolveResult {
  /** "unsolvable" is proved. Reaching the memory limit is a "timeout" too. */
  outcome: "solved" | "unsolvable" | "timeout";
  /** LURD; empty unless solved. */
  moves: string;
}

export function solve(board: Board, options: SolveOptions): SolveResult {
  const budget = new Budget(options);
  const maze = mazeOf(withFixedBoxesAsWalls(board));
  const isEmptyGoal = (cell: number): boolean => (cell & (Square.Goal | Square.Box)) === Square.Goal;
  const empty = board.cells.filter(isEmptyGoal).length;
  const emptyInReach = maze.goals.filter((goal) => isEmptyGoal(board.cells[maze.cells[goal]])).length;
  const hasGoal = board.cells.some((cell) => cell & Square.Goal);
  if (hasGoal && empty === 0 && options.pushed) return { outcome: "solved", moves: "" };
  const searchDirection = searchDirectionOf(maze, "push");
  const isBroken =
    !hasGoal || maze.player === WALL || emptyInReach < empty || maze.boxes.length < maze.goals.length;
  if (isBroken || stuckSquares(searchDirection).length > 0) return { outcome: "unsolvable", moves: "" };
  const pushes = withinBudget(() => findPushes(searchDirection, empty === 0, budget));
  if (!pushes) return { outcome: pushes === null ? "unsolvable" : "timeout", moves: "" };
  return {
    outcome: "solved",
    moves: shortenQuickly(maze, untilWon(searchDirection, pushes), budget),
  };
}

/** Boxes that can never move, as in a decoration, only slow the search down. */
function withFixedBoxesAsWalls(board: Board): Board {
  const maze = mazeOf(board);
  const cells = board.cells.slice();
  const fixed = new FrozenBoxes(maze, flagged(maze, [])).among(blockedBy(maze, maze.boxes), maze.boxes);
  for (const box of fixed) cells[maze.cells[box]] = Square.Wall;
  return { width: board.width, height: board.height, cells };
}

/** A move of several steps may fill the last goal in passing, and the level ends there. */
function untilWon({ maze, isTarget }: SearchDirection, pushes: Push[]): Push[] {
  let empty = maze.boxes.reduce((count, box) => count - isTarget[box], maze.goals.length);
  const last = pushes.findIndex((push) => (empty += isTarget[push >> 2] - isTarget[maze.next[push]]) === 0);
  return pushes.slice(0, last + 1);
}
