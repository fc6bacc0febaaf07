/**
 * The route by which the next box could be packed if other boxes gave way, and which of them would have to.
 * It is found backwards from the target, with as few blocked walks as possible. It only guides.
 */
import { stepFrom } from "../box-reach.ts";
import type { Budget } from "../budget.ts";
import { CutSquares } from "../cut-squares.ts";
import { WALL } from "../maze.ts";
import { PLAYER_REGION, type Regions } from "../regions.ts";
import type { SearchDirection } from "../search-direction.ts";

const UNSEEN = -1;
/** No route at all counts as this many boxes in the way. */
const NO_ROUTE = 7;

/** Visits nodes by how many obstacles lie on the way, when each step meets one at most. */
class Layers {
  readonly previous: Int32Array;
  /** The obstacles on the way to the node that was taken last. */
  level = 0;
  /** Pairs of a node and the one before it: at this level, and at the next. */
  private now: Int32Array;
  private later: Int32Array;
  private head = 0;
  private nowEnd = 0;
  private laterEnd = 0;

  constructor(nodes: number, budget: Budget) {
    this.previous = budget.integers(nodes);
    // A node is added by each of its four neighbours at most, and as a start.
    this.now = budget.integers(nodes * 10);
    this.later = budget.integers(nodes * 10);
  }

  clear(): void {
    this.previous.fill(UNSEEN);
    this.level = this.head = this.nowEnd = this.laterEnd = 0;
  }

  add(node: number, previous: number, isObstructed: boolean): void {
    if (this.previous[node] !== UNSEEN) return;
    const list = isObstructed ? this.later : this.now;
    const at = isObstructed ? (this.laterEnd += 2) : (this.nowEnd += 2);
    list[at - 2] = node;
    list[at - 1] = previous;
  }

  /** `WALL` if no node is left. */
  take(): number {
    for (;;) {
      if (this.head === this.nowEnd) {
        if (this.laterEnd === 0) return WALL;
        const { now } = this;
        this.now = this.later;
        this.later = now;
        this.nowEnd = this.laterEnd;
        this.head = this.laterEnd = 0;
        this.level++;
      }
      const node = this.now[this.head];
      this.head += 2;
      if (this.previous[node] !== UNSEEN) continue;
      this.previous[node] = this.now[this.head - 1];
      return node;
    }
  }
}

export class NextRoute {
  /** 1 for the squares that the box or the player needs. */
  private readonly needed: Uint8Array;
  /** The box that would take the route, or `WALL` if there is none. */
  private box = WALL;
  /** The other boxes on needed squares. */
  blockers = 0;
  private readonly next: Uint16Array;
  private readonly pulls: boolean;
  private readonly floor: CutSquares;
  private readonly clearedFloor: CutSquares;
  private readonly stances: Layers;
  private readonly walk: Layers;

  /** `blocked` and `regions` describe the position that is asked about. */
  constructor(
    { maze, motion }: SearchDirection,
    private readonly blocked: Uint8Array,
    private readonly regions: Regions,
    private readonly budget: Budget,
  ) {
    this.next = maze.next;
    this.pulls = motion === "push";
    this.needed = new Uint8Array(maze.size);
    this.floor = new CutSquares(maze);
    this.clearedFloor = new CutSquares(maze);
    this.stances = new Layers(maze.size * 4, budget);
    this.walk = new Layers(maze.size, budget);
  }

  /** `walls` has the boxes that stay where they are. Those of the targets that are empty are wanted. */
  find(walls: Uint8Array, targets: number[], boxes: number[], player: number): void {
    const { needed, next, blocked } = this;
    const { previous } = this.stances;
    needed.fill(0);
    const first = this.search(walls, targets);
    this.box = first >> 2;
    this.blockers = first === WALL ? NO_ROUTE : 0;
    if (first === WALL) return;
    if (this.regions.of[next[first]] !== PLAYER_REGION) this.markWalk(walls, this.box, player, next[first]);
    for (let stance = first; stance !== WALL; stance = previous[stance]) {
      needed[stance >> 2] = needed[next[stance]] = 1;
      const after = previous[stance];
      const arrival = (after & ~3) | (stance & 3);
      if (after === WALL || arrival === after || (this.openSides(after) & (1 << (stance & 3))) !== 0)
        continue;
      blocked[this.box] = 0;
      this.markWalk(walls, after >> 2, next[arrival], next[after]);
      blocked[this.box] = 1;
    }
    for (const box of boxes) if (box !== this.box) this.blockers += needed[box];
  }

  /** The route's own box counts as in the way once it has left the route. */
  blockersAfter(from: number, to: number): number {
    const { needed } = this;
    return this.blockers + (from === this.box ? 1 - needed[to] : needed[to] - needed[from]);
  }

  /** The stance from which the route's box makes its first step, or `WALL`. */
  private search(walls: Uint8Array, targets: number[]): number {
    const { stances, next, blocked, floor, clearedFloor, regions } = this;
    stances.clear();
    floor.clear();
    clearedFloor.clear();
    this.budget.spend(blocked.length * 6);
    for (const target of targets) {
      if (blocked[target] !== 0) continue;
      clearedFloor.analyse(walls, target);
      for (let stance = target * 4; stance < target * 4 + 4; stance++) {
        if (walls[next[stance]] === 0) stances.add(stance, WALL, false);
      }
    }
    let unreached = WALL;
    let level = Infinity;
    for (let stance = stances.take(); stance !== WALL && stances.level <= level; stance = stances.take()) {
      if (blocked[stance >> 2] !== 0) {
        if (regions.of[next[stance]] === PLAYER_REGION) return stance;
        if (unreached === WALL) [unreached, level] = [stance, stances.level];
        continue;
      }
      this.budget.spend(8);
      const sides = clearedFloor.sidesWith(walls, stance);
      const open = this.openSides(stance);
      for (let side = 0; side < 4; side++) {
        if ((sides & (1 << side)) === 0) continue;
        const before = stepFrom(next, this.pulls, walls, (stance & ~3) | side);
        if (before !== WALL) stances.add(before, stance, (open & (1 << side)) === 0);
      }
    }
    return unreached;
  }

  /** The sides to which the player can walk from a stance as the boxes stand, and its own. */
  private openSides(stance: number): number {
    if (this.blocked[this.next[stance]] !== 0) return 1 << (stance & 3);
    this.floor.analyse(this.blocked, stance >> 2);
    return this.floor.sidesWith(this.blocked, stance);
  }

  /** Marks the walk round a box that meets the fewest others. */
  private markWalk(walls: Uint8Array, box: number, from: number, to: number): void {
    const { walk, next, blocked } = this;
    walk.clear();
    walk.add(from, WALL, false);
    this.budget.spend(blocked.length * 2);
    let square = walk.take();
    for (; square !== to && square !== WALL; square = walk.take()) {
      for (let edge = square * 4; edge < square * 4 + 4; edge++) {
        if (walls[next[edge]] === 0 && next[edge] !== box)
          walk.add(next[edge], square, blocked[next[edge]] !== 0);
      }
    }
    for (; square !== WALL; square = walk.previous[square]) this.needed[square] = 1;
  }
}
