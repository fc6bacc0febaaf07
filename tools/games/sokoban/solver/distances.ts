/** How far a box is from its targets when no other box is in the way. */
import { BoxReach, type Motion, opposite, stancesAt } from "./box-reach.ts";
import { blockedBy, type Maze } from "./maze.ts";

/** The distance of a square from which there is no way. Longer ways count as `FAR - 1`. */
export const FAR = 0xffff;

export class Distances {
  private readonly reach: BoxReach;
  private readonly walls: Uint8Array;

  constructor(
    private readonly maze: Maze,
    motion: Motion,
    /** Boxes that count as walls. */
    frozen: number[] = [],
  ) {
    // The way to a target is found from the target, by the opposite motion.
    this.reach = new BoxReach(maze, opposite(motion));
    this.walls = blockedBy(maze, frozen);
    this.reach.analyseFloor(
      this.walls,
      [...this.walls.keys()].filter((square) => this.walls[square] === 0),
    );
  }

  /** For each square, the fewest steps that take a box from there to one of the targets. */
  to(targets: number[]): Uint16Array {
    const { reach, maze } = this;
    const isOpen = (square: number): boolean => this.walls[square] === 0;
    const starts = targets.filter(isOpen).flatMap((target) => stancesAt(maze, target, isOpen));
    const distances = new Uint16Array(maze.size).fill(FAR);
    for (const stance of reach.explore(this.walls, starts)) {
      if (distances[stance >> 2] === FAR) distances[stance >> 2] = Math.min(FAR - 1, reach.steps[stance]);
    }
    for (const target of targets) distances[target] = 0;
    return distances;
  }
}
