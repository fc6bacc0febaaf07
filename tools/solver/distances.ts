/** How far a box is from its targets when no other box is in the way. */
import { Haul, type Motion, stancesAt } from "./haul.ts";
import { blockedBy, type Maze, WALL } from "./maze.ts";

/** The distance of a square from which there is no way. Longer ways count as `FAR - 1`. */
export const FAR = 0xffff;

export class Distances {
  private readonly haul: Haul;
  private readonly walls: Uint8Array;

  constructor(
    private readonly maze: Maze,
    motion: Motion,
  ) {
    // The way to a target is found from the target, by the opposite motion.
    this.haul = new Haul(maze, motion === "push" ? "pull" : "push");
    this.walls = blockedBy(maze, []);
    this.haul.survey(this.walls, maze.player);
  }

  /** For each square, the fewest steps that take a box from there to one of the targets. */
  to(targets: number[]): Uint16Array {
    const { haul, maze } = this;
    const starts = targets.flatMap((target) => stancesAt(maze, target, (square) => square !== WALL));
    const distances = new Uint16Array(maze.size).fill(FAR);
    for (let index = haul.explore(this.walls, starts) - 1; index >= 0; index--) {
      const stance = haul.stances[index];
      distances[stance >> 2] = Math.min(FAR - 1, haul.steps[stance]);
    }
    return distances;
  }
}

/** Flags the squares from which no box can be pushed to a goal. */
export function deadSquares(maze: Maze): Uint8Array {
  return Uint8Array.from(new Distances(maze, "push").to(maze.goals), (distance) => Number(distance === FAR));
}
