/** A solution as the optimiser holds it. */
import { blockedBy, flagged, LETTERS, type Maze, WALL } from "../solver/maze.ts";
import { type Push, pushesToLurd } from "../solver/walker.ts";

export interface Solution {
  pushes: Push[];
  /** LURD, with shortest walks. */
  moves: string;
}

export function solutionOf(maze: Maze, pushes: Push[]): Solution {
  return { pushes, moves: pushesToLurd(maze, pushes) };
}

/** The pushes up to the one that fills the maze's goals. Letter case is not trusted. */
export function winningPushes(maze: Maze, moves: string): Push[] {
  const blocked = blockedBy(maze, maze.boxes);
  const isGoal = flagged(maze, maze.goals);
  const pushes: Push[] = [];
  let empty = maze.goals.filter((goal) => blocked[goal] === 0).length;
  let player = maze.player;
  for (const letter of moves.toLowerCase()) {
    const direction = LETTERS.indexOf(letter);
    player = direction < 0 ? WALL : maze.next[player * 4 + direction];
    if (blocked[player] === 0) continue;
    const push = player * 4 + direction;
    if (player === WALL || blocked[maze.next[push]] !== 0) break;
    blocked[player] = 0;
    blocked[maze.next[push]] = 1;
    pushes.push(push);
    empty += isGoal[player] - isGoal[maze.next[push]];
    if (empty === 0) return pushes;
  }
  throw new Error("the moves to shorten do not win the level");
}

export function lastBoxes(maze: Maze, pushes: Push[]): number[] {
  const boxes = new Set(maze.boxes);
  for (const push of pushes) {
    boxes.delete(push >> 2);
    boxes.add(maze.next[push]);
  }
  return [...boxes];
}
