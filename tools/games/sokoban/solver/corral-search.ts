/**
 * A short search with only the boxes of one corral, in which a box that gets out vanishes. Fewer boxes
 * are never harder, so if even this has no solution the real position is lost.
 */
import { type Budget, Memo } from "./budget.ts";
import { Freezer } from "./freezer.ts";
import { blockedBy, WALL } from "./maze.ts";
import { HOME, Regions } from "./regions.ts";
import { type Course, liveStep } from "./search-direction.ts";

const MOST_POSITIONS = 100;
/** Of all work. Past it, trials are skipped. */
const SHARE = 0.15;
const WORK_FOR_A_POSITION = 300;

interface Position {
  boxes: number[];
  player: number;
}

type Area = (square: number) => boolean;

export class Trial {
  private readonly verdicts: Memo<boolean>;
  private readonly regions: Regions;
  private readonly blocked: Uint8Array;
  private readonly freezer: Freezer;
  private work = 0;

  constructor(
    private readonly course: Course,
    private readonly budget: Budget,
  ) {
    this.verdicts = new Memo(budget, 0);
    this.regions = new Regions(course.maze);
    this.blocked = blockedBy(course.maze, []);
    this.freezer = new Freezer(course.maze, course.dead);
  }

  /** True only if it is proved that the boxes cannot all get to goals or out of the corral. */
  fails(boxes: number[], player: number, corral: Area): boolean {
    const before = this.budget.work;
    if (this.work > before * SHARE) return false;
    const start = { boxes, player };
    const failed = this.verdicts.get(this.identify(start), () => this.exhausts(start, corral));
    this.work += this.budget.work - before;
    return failed;
  }

  private exhausts(start: Position, corral: Area): boolean {
    const seen = new Set<string>();
    const stack = [start];
    for (let position = stack.pop(); position; position = stack.pop()) {
      if (position.boxes.every((box) => this.course.isTarget[box])) return false;
      const key = this.identify(position).join();
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_POSITIONS) return false;
      this.budget.spend(WORK_FOR_A_POSITION);
      this.mark(position.boxes, 1);
      stack.push(...this.successors(position.boxes, corral));
      this.mark(position.boxes, 0);
    }
    return true;
  }

  /** The numbers that tell this position from others. Leaves the player's region in `regions`. */
  private identify({ boxes, player }: Position): number[] {
    this.budget.spend(this.blocked.length);
    this.mark(boxes, 1);
    const home = this.regions.findHome(this.blocked, player);
    this.mark(boxes, 0);
    return [home, ...boxes.sort((a, b) => a - b)];
  }

  private successors(boxes: number[], corral: Area): Position[] {
    const { course, blocked } = this;
    const successors: Position[] = [];
    for (const box of boxes) {
      for (let grip = box * 4; grip < box * 4 + 4; grip++) {
        if (this.regions.of[course.maze.next[grip]] !== HOME) continue;
        const to = liveStep(course, blocked, grip) >> 2;
        if (to === WALL || this.strands(box, to)) continue;
        const others = boxes.filter((other) => other !== box);
        // Losing a box is never wrong, so nothing else need be tried.
        if (!corral(to)) return [{ boxes: others, player: box }];
        successors.push({ boxes: [...others, to], player: box });
      }
    }
    return successors;
  }

  private strands(from: number, to: number): boolean {
    const { blocked } = this;
    blocked[from] = 0;
    blocked[to] = 1;
    const stranded = this.freezer.strands(blocked, to, this.course.isTarget);
    blocked[from] = 1;
    blocked[to] = 0;
    return stranded;
  }

  private mark(boxes: number[], flag: number): void {
    for (const box of boxes) this.blocked[box] = flag;
  }
}
