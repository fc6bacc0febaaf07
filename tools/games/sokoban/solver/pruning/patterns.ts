/** Deadlocks that have been proved: a few boxes, and the region in which the player cannot undo them. */
import type { Budget } from "../budget.ts";
import { PLAYER_REGION, type Regions } from "../regions.ts";

const NODE_BYTES = 64;

/** The patterns form a tree by their boxes in rising order, so a look-up follows only boxes that are there. */
interface Node {
  square: number;
  child: Node | null;
  sibling: Node | null;
  /** If a pattern ends here, a bit for each square that the player is lost on. */
  players: Int32Array | null;
}

export class Patterns {
  private readonly root: Node = { square: 0, child: null, sibling: null, players: null };

  constructor(private readonly budget: Budget) {}

  /** `regions` has the player's region among just these boxes. */
  add(boxes: number[], regions: Regions): void {
    let node = this.root;
    for (const square of boxes.slice().sort((a, b) => a - b)) {
      let child = node.child;
      while (child && child.square !== square) child = child.sibling;
      if (!child) {
        this.budget.reserve(NODE_BYTES);
        node.child = child = { square, child: null, sibling: node.child, players: null };
      }
      node = child;
    }
    node.players ??= this.budget.integers((regions.of.length + 31) >> 5);
    for (let index = 0; index < regions.ends[PLAYER_REGION]; index++) {
      node.players[regions.squares[index] >> 5] |= 1 << regions.squares[index];
    }
  }

  matches(blocked: Uint8Array, player: number, node: Node = this.root): boolean {
    for (let child = node.child; child; child = child.sibling) {
      if (blocked[child.square] === 0) continue;
      if (child.players && (child.players[player >> 5] & (1 << player)) !== 0) return true;
      if (this.matches(blocked, player, child)) return true;
    }
    return false;
  }
}
