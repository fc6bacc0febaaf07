/** The positions that all searches have reached and how, and the solution that this gives when two meet. */
import { BoxReach, pushInto, stancesAt, START } from "../box-reach.ts";
import type { Budget } from "../budget.ts";
import { blockedBy, hashOfSquare, type Maze } from "../maze.ts";
import { NONE, Positions } from "../positions.ts";
import { type Push, Walker } from "../walker.ts";

/** What is stored with a position. */
export enum Field {
  /** `NONE` for a root. */
  Parent,
  /** The square that the box left, and the stance in which its move ended. */
  From,
  Stance,
  /** 1 if it was reached by pulling from the goals. */
  Pulled,
  /** `LOST`, or else `CHECKED` and a bit for each search that has expanded it. */
  Closed,
  Count,
}

export const LOST = -1;
export const CHECKED = 1 << 29;

/**
 * Added to the player of a start whose goals are all filled. That is no win, but the same position after
 * some pushes is, so the two must differ.
 */
export const UNPUSHED = 0x10000;

/** The filter has two to this power of integers, or fewer if memory is short. */
const MOST_FILTER_BITS = 18;
const FILTER_SHARE = 1 / 64;

interface Move {
  parent: number;
  from: number;
  stance: number;
}

/** A move that leads to a position of the other direction, or fills the last goal: then `met` is `NONE`. */
interface Meeting extends Move {
  met: number;
}

export class Tree {
  readonly positions: Positions;
  /** Where the searches start: those that push, then those that pull. */
  readonly roots: number[][] = [[], []];
  /** Set when a solution is found. */
  meeting: Meeting | null = null;
  /** Two bits for each hash of the boxes: whether either direction has a position with that hash. */
  private readonly filter: Int32Array;

  constructor(
    private readonly maze: Maze,
    private readonly budget: Budget,
  ) {
    this.positions = new Positions(maze, Field.Count, budget);
    this.filter = budget.integers(
      2 ** Math.min(MOST_FILTER_BITS, Math.ceil(Math.log2(1 + (budget.bytes * FILTER_SHARE) / 4))),
    );
  }

  /** Forgets all but the roots, which keep their numbers. */
  clear(): void {
    const { positions } = this;
    const roots = this.roots.map((side) =>
      side.splice(0).map((root) => ({ boxes: positions.load(root), player: positions.player(root) })),
    );
    positions.clear();
    this.filter.fill(0);
    roots.forEach((side, pulled) => side.forEach(({ boxes, player }) => this.addRoot(pulled, boxes, player)));
  }

  addRoot(pulled: number, boxes: number[], player: number): void {
    this.budget.spend(this.maze.size);
    this.positions.setBoxes(boxes);
    this.roots[pulled].push(this.add(NONE, pulled, player, boxes));
  }

  /** Finds or adds the current position of `positions`, which a move led to. `NONE` if that is a meeting. */
  reach(parent: number, from: number, stance: number, player: number, boxes: number[]): number {
    const { positions } = this;
    const pulled = positions.get(parent, Field.Pulled);
    const met = positions.find(player);
    if (met === NONE) {
      const position = this.add(parent, pulled, player, boxes);
      positions.set(position, Field.From, from);
      positions.set(position, Field.Stance, stance);
      return position;
    }
    if (positions.get(met, Field.Pulled) === pulled) return met;
    this.meeting ??= { parent, from, stance, met };
    return NONE;
  }

  hashOf(boxes: number[]): number {
    let hash = 0;
    for (const box of boxes) hash ^= hashOfSquare(box);
    return hash;
  }

  /** False if a direction surely has no position with the boxes of this hash, after one of them has moved. */
  mayHave(pulled: number, hash: number, from: number, to: number): boolean {
    const after = hash ^ hashOfSquare(from) ^ hashOfSquare(to);
    return (this.filter[(after >>> 4) & (this.filter.length - 1)] & (1 << (after * 2 + pulled))) !== 0;
  }

  private add(parent: number, pulled: number, player: number, boxes: number[]): number {
    const position = this.positions.add(player);
    const hash = this.hashOf(boxes);
    this.filter[(hash >>> 4) & (this.filter.length - 1)] |= 1 << (hash * 2 + pulled);
    this.positions.set(position, Field.Parent, parent);
    this.positions.set(position, Field.Pulled, pulled);
    this.positions.set(position, Field.Closed, 0);
    this.budget.positions++;
    return position;
  }

  solutionThrough(meeting: Meeting): Push[] {
    const { maze, positions } = this;
    const reaches = [new BoxReach(maze, "push"), new BoxReach(maze, "pull")];
    const walker = new Walker(maze);
    const pushes: Push[] = [];
    const undonePulls: Push[] = [];
    const moves = [meeting, ...this.movesTo(meeting.parent), ...this.movesTo(meeting.met)];
    for (const { parent, from, stance } of moves) {
      const pulled = positions.get(parent, Field.Pulled);
      const reach = reaches[pulled];
      const blocked = blockedBy(maze, positions.load(parent));
      walker.flood(blocked, positions.player(parent) % UNPUSHED);
      const approaches = stancesAt(maze, from, (square) => walker.reached(square));
      blocked[from] = 0;
      reach.analyseFloor(blocked, [from]);
      reach.explore(blocked, approaches, stance);
      for (let at = stance; reach.previous[at] !== START; at = reach.previous[at]) {
        if (pulled) undonePulls.push(at ^ 2);
        else pushes.push(pushInto(maze, at));
      }
    }
    return [...pushes.reverse(), ...undonePulls];
  }

  /** The last move first. */
  private movesTo(position: number): Move[] {
    const { positions } = this;
    const moves: Move[] = [];
    for (let at = position; at !== NONE;) {
      const parent = positions.get(at, Field.Parent);
      if (parent === NONE) break;
      moves.push({ parent, from: positions.get(at, Field.From), stance: positions.get(at, Field.Stance) });
      at = parent;
    }
    return moves;
  }
}
