/**
 * A short search with only the boxes of one corral, in which a box that gets out vanishes. Fewer boxes
 * are never harder, so if even this has no solution the real position is lost.
 */
import { type Budget, Memo } from "./budget.ts";
import { FrozenBoxes } from "./frozen-boxes.ts";
import { blockedBy, WALL } from "./maze.ts";
import { PLAYER_REGION, Regions } from "./regions.ts";
import { liveStep, type SearchDirection } from "./search-direction.ts";

const MOST_POSITIONS = 100;
/** These searches are skipped while they have had more than this share of all work. */
const SHARE = 0.15;
const WORK_FOR_A_POSITION = 300;

interface Position {
  boxes: number[];
  player: number;
}

type Area = (square: number) => boolean;

export class CorralSearch {
  private readonly verdicts: Memo<boolean>;
  private readonly regions: Regions;
  private readonly blocked: Uint8Array;
  private readonly frozenBoxes: FrozenBoxes;
  private work = 0;

  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly budget: Budget,
  ) {
    this.verdicts = new Memo(budget, 0);
    this.regions = new Regions(searchDirection.maze);
    this.blocked = blockedBy(searchDirection.maze, []);
    this.frozenBoxes = new FrozenBoxes(searchDirection.maze, searchDirection.dead);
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
      if (position.boxes.every((box) => this.searchDirection.isTarget[box])) return false;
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
    const playerSquare = this.regions.findPlayerRegion(this.blocked, player);
    this.mark(boxes, 0);
    return [playerSquare, ...boxes.sort((a, b) => a - b)];
  }

  private successors(boxes: number[], corral: Area): Position[] {
    const { searchDirection, blocked } = this;
    const successors: Position[] = [];
    for (const box of boxes) {
      for (let approach = box * 4; approach < box * 4 + 4; approach++) {
        if (this.regions.of[searchDirection.maze.next[approach]] !== PLAYER_REGION) continue;
        const to = liveStep(searchDirection, blocked, approach) >> 2;
        if (to === WALL || this.freezesOffGoal(box, to)) continue;
        const others = boxes.filter((other) => other !== box);
        // Losing a box is never wrong, so nothing else need be tried.
        if (!corral(to)) return [{ boxes: others, player: box }];
        successors.push({ boxes: [...others, to], player: box });
      }
    }
    return successors;
  }

  private freezesOffGoal(from: number, to: number): boolean {
    const { blocked } = this;
    blocked[from] = 0;
    blocked[to] = 1;
    const isLost = this.frozenBoxes.freezesOffGoal(blocked, to, this.searchDirection.isTarget);
    blocked[from] = 1;
    blocked[to] = 0;
    return isLost;
  }

  private mark(boxes: number[], flag: number): void {
    for (const box of boxes) this.blocked[box] = flag;
  }
}
