/** What one of the two searches is after: pushing the boxes to the goals, or pulling them back to the start. */
import { type Motion, stepFrom } from "./box-reach.ts";
import { Distances, FAR } from "./distances.ts";
import { flagged, type Maze, WALL } from "./maze.ts";

export interface SearchDirection {
  maze: Maze;
  motion: Motion;
  origins: number[];
  targets: number[];
  isTarget: Uint8Array;
  /** There are more boxes than targets, so a stuck box need not matter. */
  hasSpares: boolean;
  /** For each square, the steps to the nearest target. */
  nearest: Uint16Array;
  /** Squares that no box may enter. */
  dead: Uint8Array;
}

export function searchDirectionOf(maze: Maze, motion: Motion): SearchDirection {
  const [origins, targets] = motion === "push" ? [maze.boxes, maze.goals] : [maze.goals, maze.boxes];
  const hasSpares = origins.length > targets.length;
  const nearest = new Distances(maze, motion).to(targets);
  const dead = Uint8Array.from(nearest, (distance) => Number(distance === FAR && !hasSpares));
  return { maze, motion, origins, targets, isTarget: flagged(maze, targets), hasSpares, nearest, dead };
}

/** Like `stepFrom`, but never onto a dead square. */
export function liveStep(
  { maze, motion, dead }: SearchDirection,
  blocked: Uint8Array,
  approach: number,
): number {
  const stance = stepFrom(maze.next, motion === "pull", blocked, approach);
  return dead[stance >> 2] === 0 ? stance : WALL;
}
