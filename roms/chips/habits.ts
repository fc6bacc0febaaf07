/** The turns that each kind of monster tries, in order, wherever chance and Chip play no part. */
import { Turn } from "./directions.ts";
import { type Direction, Tile } from "./tiles.ts";

/** A habit is a queue of turns, two bits each and the first lowest, with a 1 above the last. */
export const NO_TURNS = 1;
export const STRAIGHT_ON = (NO_TURNS << 2) | Turn.Ahead;

// prettier-ignore
const HABITS = [
  /* bug */        (NO_TURNS << 8) | (Turn.Back << 6) | (Turn.Right << 4) | (Turn.Ahead << 2) | Turn.Left,
  /* fireball */   (NO_TURNS << 8) | (Turn.Back << 6) | (Turn.Left << 4) | (Turn.Right << 2) | Turn.Ahead,
  /* ball */       (NO_TURNS << 4) | (Turn.Back << 2) | Turn.Ahead,
  /* tank */       STRAIGHT_ON,
  /* glider */     (NO_TURNS << 8) | (Turn.Back << 6) | (Turn.Right << 4) | (Turn.Left << 2) | Turn.Ahead,
  /* teeth */      NO_TURNS,
  /* walker */     STRAIGHT_ON,
  /* blob */       NO_TURNS,
  /* paramecium */ (NO_TURNS << 8) | (Turn.Back << 6) | (Turn.Left << 4) | (Turn.Ahead << 2) | Turn.Right,
];

export function habitOf(monster: Tile): number {
  return HABITS[(monster - Tile.Bug) >> 2];
}

export function firstTurn(habit: number): Turn {
  return habit & 3;
}

export function afterFirst(habit: number): number {
  return habit >> 2;
}

export function followedBy(turn: Turn | Direction, habit: number): number {
  return (habit << 2) | turn;
}
