/** A packing order: the squares that hold boxes at each stage, up to the targets themselves. It only guides. */
import type { Budget } from "../budget.ts";
import { blockedBy, type Maze, WALL } from "../maze.ts";
import { PLAYER_REGION, Regions } from "../regions.ts";

export interface Stage {
  boxes: number[];
  player: number;
}

const HOLDS_BOX = 1;
const PLAYER_SIDE = 2;

export class Plan {
  private readonly size: number;
  /** For each stage and square: `HOLDS_BOX`, `PLAYER_SIDE` or 0. */
  private readonly marks: Uint8Array;
  /** The square that each stage adds to the one before, and the one that it gives up or `WALL`. */
  readonly added: Uint16Array;
  readonly removed: Uint16Array;

  // The position that is being expanded.
  /** The stages that lack one box at most, latest first, and the square that each lacks or `WALL`. */
  private readonly near: Uint16Array;
  private readonly lacking: Uint16Array;
  private nearCount = 0;
  /** The empty squares of the first stage. */
  private missing = 0;

  constructor(
    maze: Maze,
    readonly stages: Stage[],
    budget: Budget,
  ) {
    const size = (this.size = maze.size);
    this.marks = budget.array(Uint8Array, size * stages.length);
    this.added = new Uint16Array(stages.length);
    this.removed = new Uint16Array(stages.length);
    this.near = new Uint16Array(stages.length);
    this.lacking = new Uint16Array(stages.length);
    const regions = new Regions(maze);
    stages.forEach(({ boxes, player }, stage) => {
      budget.spend(size * 3);
      const blocked = blockedBy(maze, boxes);
      regions.findPlayerRegion(blocked, player);
      for (let square = 1; square < size; square++) {
        this.marks[stage * size + square] = blocked[square]
          ? HOLDS_BOX
          : regions.of[square] === PLAYER_REGION
            ? PLAYER_SIDE
            : 0;
      }
      if (stage === 0) return;
      this.added[stage] = boxes.find((box) => this.marks[(stage - 1) * size + box] !== HOLDS_BOX) ?? WALL;
      this.removed[stage] = stages[stage - 1].boxes.find((box) => !blocked[box]) ?? WALL;
    });
  }

  /** Sets the position that `unpackedAfter` starts from. */
  consider(blocked: Uint8Array): void {
    const { added, removed, stages } = this;
    let missing = 0;
    // While just one box is missing, the sum of the missing squares is that square.
    let sum = 0;
    for (const square of stages[stages.length - 1].boxes) {
      if (blocked[square] !== 0) continue;
      missing++;
      sum += square;
    }
    this.nearCount = 0;
    for (let stage = stages.length - 1; stage > 0; stage--) {
      if (missing <= 1) {
        this.near[this.nearCount] = stage;
        this.lacking[this.nearCount++] = sum;
      }
      if (blocked[added[stage]] === 0) {
        missing--;
        sum -= added[stage];
      }
      if (blocked[removed[stage]] === 0) {
        missing++;
        sum += removed[stage];
      }
    }
    this.missing = missing;
  }

  /**
   * The stages left after the latest that the position contains after a move, with the player on the plan's side of it.
   * If it contains none, the empty squares of the first stage count too.
   */
  unpackedAfter(from: number, to: number, player: number): number {
    const { near, lacking, marks, size } = this;
    for (let index = 0; index < this.nearCount; index++) {
      if (lacking[index] !== WALL && lacking[index] !== to) continue;
      const row = near[index] * size;
      if ((from === to || marks[row + from] !== HOLDS_BOX) && marks[row + player] === PLAYER_SIDE)
        return this.stages.length - 1 - near[index];
    }
    return this.stages.length - 1 + this.missing + (marks[from] & HOLDS_BOX) - (marks[to] & HOLDS_BOX);
  }

  /** Whether the plan has a box on a square when so many stages are left. */
  holds(unpacked: number, square: number): boolean {
    return this.marks[this.stageAt(unpacked) * this.size + square] === HOLDS_BOX;
  }

  squaresAt(unpacked: number): number[] {
    return this.stages[this.stageAt(unpacked)].boxes;
  }

  private stageAt(unpacked: number): number {
    return Math.max(0, this.stages.length - 1 - Math.max(0, unpacked));
  }
}
