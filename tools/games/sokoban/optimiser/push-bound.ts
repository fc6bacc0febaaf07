/**
 * A lower bound on the pushes left that costs one addition to keep up to date. Each square gets a height, and no
 * push takes a box down by more than 1. So the boxes' heights, less the targets', are pushes that must be made.
 */
import type { Budget } from "../solver/budget.ts";
import { type Maze, WALL } from "../solver/maze.ts";

/** The height of a square from which no box can get to a target. */
export const UNREACHABLE = 2 ** 30;

/** Above this many boxes × squares, a height is merely the distance to the nearest target. */
const MOST_FLOW_WORK = 200_000;

/**
 * The best heights for the start are the dual of the cheapest flow of boxes to targets, which is found one box at
 * a time. There must be such a flow, as there is to the squares where a solution leaves the boxes.
 */
export function squareHeights(maze: Maze, targets: number[], budget: Budget): Int32Array {
  const flow = new BoxFlow(maze, budget);
  if (maze.boxes.length * maze.size <= MOST_FLOW_WORK) {
    const free = new Set(targets);
    for (const box of maze.boxes) {
      flow.measure(free);
      free.delete(flow.send(box));
    }
  }
  return flow.measure(targets);
}

const ARRIVED = -1;

/** Boxes that pass through each other. A push against an earlier box's way cancels it, and so costs -1. */
class BoxFlow {
  /** How many boxes take each edge, `square * 4 + direction`. */
  private readonly boxesOn: Int32Array;
  private readonly distances: Int32Array;
  private readonly onwardEdge: Int32Array;

  constructor(
    private readonly maze: Maze,
    private readonly budget: Budget,
  ) {
    this.boxesOn = new Int32Array(maze.size * 4);
    this.distances = new Int32Array(maze.size);
    this.onwardEdge = new Int32Array(maze.size);
  }

  /** The cost from each square to the nearest target, by Bellman and Ford's method. */
  measure(targets: Iterable<number>): Int32Array {
    const { boxesOn, distances, onwardEdge } = this;
    const { next } = this.maze;
    const pending = new Set(targets);
    distances.fill(UNREACHABLE);
    for (const target of pending) [distances[target], onwardEdge[target]] = [0, ARRIVED];
    for (const to of pending) {
      pending.delete(to);
      this.budget.spend(16);
      for (let back = to * 4; back < to * 4 + 4; back++) {
        const from = next[back];
        const edge = from * 4 + ((back & 3) ^ 2);
        const cost = boxesOn[back] > 0 ? -1 : next[edge ^ 2] === WALL ? Infinity : 1;
        if (distances[to] + cost >= distances[from]) continue;
        distances[from] = distances[to] + cost;
        onwardEdge[from] = edge;
        pending.add(from);
      }
    }
    return distances;
  }

  /** Takes a box along the way that was last measured, and gives the target where it ends. */
  send(box: number): number {
    const { boxesOn, onwardEdge } = this;
    let square = box;
    for (let edge = onwardEdge[square]; edge !== ARRIVED; edge = onwardEdge[square]) {
      square = this.maze.next[edge];
      const back = square * 4 + ((edge & 3) ^ 2);
      if (boxesOn[back] > 0) boxesOn[back]--;
      else boxesOn[edge]++;
    }
    return square;
  }
}
