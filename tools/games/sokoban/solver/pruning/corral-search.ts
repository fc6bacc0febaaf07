/**
 * A short search with only the boxes of one corral, in which a box that gets out vanishes. Fewer boxes
 * are never harder, so if even this has no solution the real position is lost.
 */
import type { Budget } from "../budget.ts";
import { FrozenBoxes } from "../frozen-boxes.ts";
import { blockedBy, WALL } from "../maze.ts";
import { NONE, Positions } from "../positions.ts";
import { PLAYER_REGION, Regions } from "../regions.ts";
import { liveStep, type SearchDirection } from "../search-direction.ts";
import type { Patterns } from "./patterns.ts";

const MOST_POSITIONS = 100;

export class CorralSearch {
  /** The corrals that have been searched. Those that failed are among the patterns too. */
  private readonly searched: Positions;
  private readonly seen: Positions;
  /** Moves to try, three numbers each: the position, the box, and its stance afterwards. */
  private readonly stack: number[] = [];
  private readonly boxes: number[] = [];
  private readonly regions: Regions;
  private readonly blocked: Uint8Array;
  private readonly frozenBoxes: FrozenBoxes;

  /** `inside` flags the squares of the corral that is asked about. */
  constructor(
    private readonly searchDirection: SearchDirection,
    private readonly inside: Uint8Array,
    private readonly patterns: Patterns,
    private readonly budget: Budget,
  ) {
    const { maze, dead } = searchDirection;
    this.searched = new Positions(maze, 0, budget);
    this.seen = new Positions(maze, 0, budget);
    this.regions = new Regions(maze);
    this.blocked = blockedBy(maze, []);
    this.frozenBoxes = new FrozenBoxes(maze, dead);
  }

  /** True only if it is proved that the boxes cannot all get to goals or out of the corral. */
  fails(boxes: number[], player: number): boolean {
    const square = this.findPlayerRegion(boxes, player);
    this.searched.setBoxes(boxes);
    if (this.searched.find(square) !== NONE) return false;
    this.searched.add(square);
    const fails = this.exhausts(boxes, player);
    if (fails) this.learn(boxes, player);
    return fails;
  }

  /** Keeps the deadlock as a pattern, without the boxes that it does not need. */
  private learn(boxes: number[], player: number): void {
    let needed = boxes;
    for (let index = boxes.length - 1; index >= 0; index--) {
      const fewer = needed.filter((box) => box !== boxes[index]);
      if (this.exhausts(fewer, player)) needed = fewer;
    }
    this.findPlayerRegion(needed, player);
    this.patterns.add(needed, this.regions);
  }

  private findPlayerRegion(boxes: number[], player: number): number {
    const { blocked } = this;
    for (const box of boxes) blocked[box] = 1;
    const square = this.regions.findPlayerRegion(blocked, player);
    for (const box of boxes) blocked[box] = 0;
    this.budget.spend(blocked.length);
    return square;
  }

  private exhausts(start: number[], player: number): boolean {
    const { seen, stack, inside } = this;
    const { next } = this.searchDirection.maze;
    seen.clear();
    seen.setBoxes(start);
    stack.length = 0;
    if (this.visit(player)) return false;
    while (stack.length > 0) {
      const stance = stack.pop()!;
      const from = stack.pop()!;
      seen.select(stack.pop()!);
      seen.toggleBox(from);
      if (inside[stance >> 2] !== 0) seen.toggleBox(stance >> 2);
      if (this.visit(next[stance]) || seen.count > MOST_POSITIONS) return false;
    }
    return true;
  }

  /** Looks at the current position of `seen`. True if the corral is cleared or open. */
  private visit(player: number): boolean {
    const { seen, boxes, blocked, regions } = this;
    seen.listBoxes(boxes);
    let loose = 0;
    for (const box of boxes) loose += 1 - this.searchDirection.isTarget[box];
    if (loose === 0) return true;
    for (const box of boxes) blocked[box] = 1;
    let isOpen = false;
    this.budget.spend(40);
    if (!this.patterns.matches(blocked, player)) {
      this.budget.spend(blocked.length + 40);
      const square = regions.findPlayerRegion(blocked, player);
      isOpen = regions.ends[PLAYER_REGION] + boxes.length + 1 === blocked.length;
      if (!isOpen && seen.find(square) === NONE) this.addMoves(seen.add(square));
    }
    for (const box of boxes) blocked[box] = 0;
    return isOpen;
  }

  private addMoves(position: number): void {
    const { searchDirection, blocked, stack, regions } = this;
    const { next } = searchDirection.maze;
    const height = stack.length;
    for (const box of this.boxes) {
      for (let approach = box * 4; approach < box * 4 + 4; approach++) {
        if (regions.of[next[approach]] !== PLAYER_REGION) continue;
        const stance = liveStep(searchDirection, blocked, approach);
        if (stance === WALL || this.freezesOffGoal(box, stance >> 2)) continue;
        // Losing a box is never wrong, so nothing else need be tried.
        const escapes = this.inside[stance >> 2] === 0;
        if (escapes) stack.length = height;
        stack.push(position, box, stance);
        if (escapes) return;
      }
    }
  }

  private freezesOffGoal(from: number, to: number): boolean {
    const { blocked } = this;
    if (this.searchDirection.motion === "pull") return false;
    blocked[from] = 0;
    blocked[to] = 1;
    const isLost = this.frozenBoxes.freezesOffGoal(blocked, to, this.searchDirection.isTarget);
    blocked[from] = 1;
    blocked[to] = 0;
    return isLost;
  }
}
