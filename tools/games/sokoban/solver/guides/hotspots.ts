/** Hotspots: squares on which a box lengthens the way of another box to the targets, or closes it. */
import type { Budget } from "../budget.ts";
import { Distances, FAR } from "../distances.ts";
import type { SearchDirection } from "../search-direction.ts";

const LENGTHENS = 1;
const CLOSES = 2;

export class Hotspots {
  /** How much two boxes hinder each other: `one * size + other`. */
  private readonly pairs: Uint8Array;
  private readonly size: number;

  constructor({ maze, motion, targets, nearest, isTarget }: SearchDirection, budget: Budget) {
    const size = (this.size = maze.size);
    const distances = new Distances(maze, motion);
    this.pairs = budget.array(Uint8Array, size * size);
    for (let spot = 1; spot < size; spot++) {
      if (isTarget[spot] || nearest[spot] === FAR) continue;
      budget.spend(size * 12);
      distances.setWalls([spot]);
      const around = distances.to(targets);
      for (let square = 1; square < size; square++) {
        if (square === spot || around[square] === nearest[square]) continue;
        const hindrance = around[square] === FAR ? CLOSES : LENGTHENS;
        this.pairs[spot * size + square] += hindrance;
        this.pairs[square * size + spot] += hindrance;
      }
    }
  }

  /** How much a box on this square and the given boxes hinder each other. */
  at(square: number, boxes: number[]): number {
    const { pairs } = this;
    const row = square * this.size;
    let sum = 0;
    for (let index = 0; index < boxes.length; index++) sum += pairs[row + boxes[index]];
    return sum;
  }

  between(one: number, other: number): number {
    return this.pairs[one * this.size + other];
  }
}
