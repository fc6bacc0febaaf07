/**
 * The turns that a monster tries, in order, until one is allowed. The rules language cannot pass a list, so
 * an order is one number: two bits a turn, the first lowest, and `END` after the last.
 */
import { DIRECTION_BITS, DIRECTION_MASK, Turn } from "./directions.ts";
import type { Direction } from "./layout.ts";
import { Tile } from "./tiles.ts";

// Multiplying by one of these puts a turn in that place.
const FIRST = 1;
const SECOND = FIRST << DIRECTION_BITS;
const THIRD = SECOND << DIRECTION_BITS;
const FOURTH = THIRD << DIRECTION_BITS;
const FIFTH = FOURTH << DIRECTION_BITS;
const END = 1;

export const NO_TURNS = FIRST * END;
export const STRAIGHT_ON = FIRST * Turn.Ahead + SECOND * END;
export const LEFT_BACK_RIGHT = FIRST * Turn.Left + SECOND * Turn.Back + THIRD * Turn.Right + FOURTH * END;

/** In tile order. Each ruleset adds the turns that depend on chance or on Chip: teeth, walker and blob. */
// prettier-ignore
const TURN_ORDERS = [
  /* bug */        FIRST * Turn.Left  + SECOND * Turn.Ahead + THIRD * Turn.Right + FOURTH * Turn.Back + FIFTH * END,
  /* fireball */   FIRST * Turn.Ahead + SECOND * Turn.Right + THIRD * Turn.Left  + FOURTH * Turn.Back + FIFTH * END,
  /* ball */       FIRST * Turn.Ahead + SECOND * Turn.Back  + THIRD * END,
  /* tank */       STRAIGHT_ON,
  /* glider */     FIRST * Turn.Ahead + SECOND * Turn.Left  + THIRD * Turn.Right + FOURTH * Turn.Back + FIFTH * END,
  /* teeth */      NO_TURNS,
  /* walker */     STRAIGHT_ON,
  /* blob */       NO_TURNS,
  /* paramecium */ FIRST * Turn.Right + SECOND * Turn.Ahead + THIRD * Turn.Left  + FOURTH * Turn.Back + FIFTH * END,
];

export function turnOrderOf(monster: Tile): number {
  return TURN_ORDERS[(monster - Tile.Bug) >> DIRECTION_BITS];
}

export function firstTurn(order: number): Turn {
  return order & DIRECTION_MASK;
}

export function afterFirst(order: number): number {
  return order >> DIRECTION_BITS;
}

export function withFirst(turn: Turn | Direction, order: number): number {
  return (order << DIRECTION_BITS) | turn;
}

/** The order with the turns in two places exchanged. Places count from 0. */
export function exchanged(order: number, first: number, second: number): number {
  const difference =
    ((order >> (DIRECTION_BITS * first)) ^ (order >> (DIRECTION_BITS * second))) & DIRECTION_MASK;
  return order ^ (difference << (DIRECTION_BITS * first)) ^ (difference << (DIRECTION_BITS * second));
}
