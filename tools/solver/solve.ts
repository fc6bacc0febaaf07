/** Solves a Sokoban position, within limits of time and memory. */
import { Square } from "../../roms/sokoban/layout.ts";
import { deadSquares } from "./distances.ts";
import { blockedBy, type Board, mazeOf } from "./maze.ts";
import { type Push, spell, Walker } from "./walker.ts";

export interface SolveOptions {
  seconds: number;
  megabytes?: number;
  /** A push has been made already, so a board with every goal filled is won as it stands. */
  pushed?: boolean;
  onProgress?: (positions: number) => void;
}

export interface SolveResult {
  /** "unsolvable" is proved. Reaching the memory limit is a "timeout" too. */
  outcome: "solved" | "unsolvable" | "timeout";
  /** LURD; empty unless solved. */
  moves: string;
}

export function solve(board: Board, options: SolveOptions): SolveResult {
  const deadline = performance.now() + options.seconds * 1000;
  const maze = mazeOf(board);
  const empty = board.cells.filter((cell) => (cell & (Square.Goal | Square.Box)) === Square.Goal).length;
  const reachable = maze.goals.filter((goal) => !(board.cells[maze.cells[goal]] & Square.Box)).length;
  if (empty > reachable || !board.cells.some((cell) => cell & Square.Goal))
    return { outcome: "unsolvable", moves: "" };
  if (empty === 0 && options.pushed) return { outcome: "solved", moves: "" };
  const dead = maze.boxes.length > maze.goals.length ? [] : deadSquares(maze);
  const walker = new Walker(maze);
  const queue = [{ boxes: maze.boxes, player: maze.player, pushes: [] as Push[] }];
  const seen = new Set<string>();
  const most = ((options.megabytes ?? 512) * 2 ** 20) / (1000 + maze.boxes.length * 16);
  for (const { boxes, player, pushes } of queue) {
    const blocked = blockedBy(maze, boxes);
    if (pushes.length > 0 && maze.goals.every((goal) => blocked[goal])) {
      return { outcome: "solved", moves: spell(maze, blockedBy(maze, maze.boxes), pushes) };
    }
    walker.flood(blocked, player);
    for (let index = 0; index < boxes.length * 4; index++) {
      const push = boxes[index >> 2] * 4 + (index & 3);
      const to = maze.next[push];
      if (blocked[to] || dead[to] || !walker.reached(maze.next[push ^ 2])) continue;
      if (performance.now() > deadline || queue.length > most) return { outcome: "timeout", moves: "" };
      const moved = boxes.map((box) => (box === push >> 2 ? to : box)).sort((a, b) => a - b);
      const key = `${push >> 2} ${moved}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (seen.size % 20_000 === 0) options.onProgress?.(seen.size);
      queue.push({ boxes: moved, player: push >> 2, pushes: [...pushes, push] });
    }
  }
  return { outcome: "unsolvable", moves: "" };
}
