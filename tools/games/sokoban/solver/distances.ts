/** How far a box is from its targets when no other box is in the way. */
import { BoxReach, type Motion, opposite } from "./box-reach.ts";
import { blockedBy, type Maze, WALL } from "./maze.ts";

/** The distance of a square from which there is no way. Longer ways count as `FAR - 1`. */
export const FAR = 0xffff;

export class Distances {
  private readonly reach: BoxReach;
  private readonly walls: Uint8Array;
  private readonly distances: Uint16Array;

  constructor(
    private readonly maze: Maze,
    motion: Motion,
  ) {
    // The way to a target is found from the target, by the opposite motion.
    this.reach = new BoxReach(maze, opposite(motion));
    this.walls = blockedBy(maze, []);
    this.distances = new Uint16Array(maze.size);
  }

  /** From now on, just these boxes count as walls. */
  setWalls(boxes: number[]): void {
    this.walls.fill(0, WALL + 1);
    for (const box of boxes) this.walls[box] = 1;
    this.reach.floor.clear();
  }

  /** For each square, the fewest steps that take a box from there to one of the targets. The next call overwrites it. */
  to(targets: number[]): Uint16Array {
    const { reach, walls, distances } = this;
    const starts: number[] = [];
    for (const target of targets) {
      if (walls[target] !== 0) continue;
      reach.floor.analyse(walls, target);
      for (let stance = target * 4; stance < target * 4 + 4; stance++) {
        if (walls[this.maze.next[stance]] === 0) starts.push(stance);
      }
    }
    const stances = reach.explore(walls, starts);
    distances.fill(FAR);
    for (let index = stances.length - 1; index >= 0; index--) {
      distances[stances[index] >> 2] = Math.min(FAR - 1, reach.steps[stances[index]]);
    }
    for (const target of targets) distances[target] = 0;
    return distances;
  }
}
