/**
 * Sorts positions into groups by how they stand to a solution. A stop is a position where the solution turns to
 * another box. The box that is being pushed is left out of account, so that it may travel any distance.
 */
import type { Budget } from "../solver/budget.ts";
import type { Maze } from "../solver/maze.ts";
import type { Push } from "../solver/walker.ts";
import { type PushTree, ROOT } from "./push-tree.ts";

/** A group is a stage and a height (how far on the position is), a count of displaced boxes, and a zone. */
export interface Grouping {
  /** Positions with this many boxes displaced from the nearest stop, or more, count as alike. */
  displaced: number;
  /** How many parts the floor is cut into, for where the pushed box is. */
  zones: number;
  /** A new stage begins when the solution has made this many more pushes than its height has fallen by. */
  stageWaste: number;
}

interface Stage {
  low: number;
  high: number;
  /** The row of groups that height 0 would have. */
  row: number;
}

/** A stage has groups for heights this far above the solution's, so that a box can be pushed aside. */
const HEADROOM = 2;
/** How many stops either way are compared with a position. */
const STOPS_COMPARED = 64;

export class Vicinity {
  /** The solution's positions are the tree's first nodes. This is the push that it makes from each. */
  readonly onward: Push[] = [];
  readonly groups: number;
  private readonly stops: number[] = [];
  /** Between a stop and the next, a box goes from one square to another. */
  private readonly lifted: number[] = [];
  private readonly dropped: number[] = [];
  /** For each stop. */
  private readonly stages: Stage[] = [];
  private readonly groupsInRow: number;

  // What `locate` last found. The nearest stops may be several: these are the first and the last.
  private height = 0;
  private displaced = 0;
  private first = 0;
  private last = 0;

  constructor(
    private readonly maze: Maze,
    private readonly tree: PushTree,
    private readonly heights: Int32Array,
    solution: Push[],
    private readonly grouping: Grouping,
    budget: Budget,
  ) {
    let height = maze.boxes.reduce((sum, box) => sum + heights[box], 0);
    let stage = { low: height, high: height, row: 0 };
    let waste = 0;
    let node = ROOT;
    tree.clear();
    for (const [index, push] of solution.entries()) {
      const [from, to] = [push >> 2, maze.next[push]];
      if (index === 0 || from !== maze.next[solution[index - 1]]) {
        if (waste >= grouping.stageWaste) [stage, waste] = [{ low: height, high: height, row: 0 }, 0];
        this.stops.push(node);
        this.stages.push(stage);
        this.lifted.push(from);
      }
      this.dropped[this.stops.length - 1] = to;
      this.onward[node] = push;
      tree.setAnchor(node, this.stops.length - 1);
      node = tree.child(node, push);
      height += heights[to] - heights[from];
      waste += 1 + heights[to] - heights[from];
      stage.low = Math.min(stage.low, height);
      stage.high = Math.max(stage.high, height);
      budget.spend(16 + (maze.size >> 5));
    }
    this.stops.push(node);
    this.stages.push(stage);
    let rows = 0;
    for (const each of new Set(this.stages)) {
      each.high += HEADROOM;
      each.row = rows - each.low;
      rows += each.high - each.low + 1;
    }
    this.groupsInRow = (grouping.displaced + 1) * grouping.zones;
    this.groups = rows * this.groupsInRow;
  }

  /** Finds the stops that are most like a position, looking around `near`. Gives one of them. */
  locate(boxes: Uint16Array, blocked: Uint8Array, near: number): number {
    const { tree, heights, lifted, dropped } = this;
    const start = Math.max(0, near - STOPS_COMPARED);
    const end = Math.min(lifted.length, near + STOPS_COMPARED);
    const stop = this.stops[start];
    let height = 0;
    let displaced = boxes.length;
    for (let index = 0; index < boxes.length; index++) {
      height += heights[boxes[index]];
      displaced -= tree.hasBox(stop, boxes[index]);
    }
    let least = displaced;
    let first = start;
    let last = start;
    for (let index = start; index < end; index++) {
      displaced += blocked[lifted[index]] - blocked[dropped[index]];
      if (displaced > least) continue;
      last = index + 1;
      if (displaced < least) first = last;
      least = displaced;
    }
    this.height = height;
    this.displaced = least;
    this.first = first;
    this.last = last;
    return last;
  }

  /** The group of the position one push after the one last located. */
  groupAfter(from: number, to: number): number {
    const { tree, stops, heights, grouping } = this;
    const stop = tree.hasBox(stops[this.first], from) ? this.last : this.first;
    const displaced = Math.min(grouping.displaced, this.displaced - 1 + tree.hasBox(stops[stop], from));
    const zone = ((to * grouping.zones) / this.maze.size) | 0;
    const { low, high, row } = this.stages[stop];
    const height = Math.max(low, Math.min(high, this.height + heights[to] - heights[from]));
    return (row + height) * this.groupsInRow + displaced * grouping.zones + zone;
  }
}
