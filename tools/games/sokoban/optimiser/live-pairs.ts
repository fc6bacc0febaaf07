/** Where two boxes and the player can stand so that, with the other boxes gone, both could still get to goals. */
import type { Budget } from "../solver/budget.ts";
import { type Maze, WALL } from "../solver/maze.ts";

/** The table has a bit for each of `squares ** 3` positions. */
export const MOST_SQUARES = 256;

export class LivePairs {
  private readonly bits: Int32Array;

  /** Walks and pulls backwards from every two goals. */
  constructor(maze: Maze, budget: Budget) {
    const { next, size, goals } = maze;
    this.bits = budget.integers((size << 16) >> 5);
    const pending: number[] = [];
    const reach = (one: number, other: number, player: number): void => {
      if (player === WALL || player === one || player === other || this.has(one, other, player)) return;
      const key = keyOf(one, other, player);
      this.bits[key >> 5] |= 1 << key;
      pending.push(key);
    };
    for (const one of goals) {
      for (const other of goals) {
        for (let player = 1; player < size && one < other; player++) reach(one, other, player);
        for (let key = pending.pop(); key !== undefined; key = pending.pop()) {
          const first = key >> 16;
          const second = (key >> 8) & 0xff;
          const player = key & 0xff;
          budget.spend(4);
          for (let edge = player * 4; edge < player * 4 + 4; edge++) {
            const to = next[edge];
            const behind = next[edge ^ 2];
            reach(first, second, to);
            if (behind === first) reach(player, second, to);
            else if (behind === second) reach(first, player, to);
          }
        }
      }
    }
  }

  /** Whether a push leaves its box live beside each other one. `boxes` are those before it, so one is on `player`. */
  allow(boxes: Uint16Array, pushed: number, player: number): boolean {
    for (let index = 0; index < boxes.length; index++) {
      if (boxes[index] !== player && !this.has(boxes[index], pushed, player)) return false;
    }
    return true;
  }

  private has(one: number, other: number, player: number): boolean {
    const key = keyOf(one, other, player);
    return (this.bits[key >> 5] & (1 << key)) !== 0;
  }
}

function keyOf(one: number, other: number, player: number): number {
  return (one < other ? (one << 16) | (other << 8) : (other << 16) | (one << 8)) | player;
}
