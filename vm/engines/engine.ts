/** What a way of running bytecode must offer, and the arithmetic that they share. */
import type { Cells, Memory } from "../memory.ts";
import { Op } from "../opcodes.ts";
import type { Entry } from "../program.ts";
import type { Cartridge } from "../types.ts";
import { COST_SHIFT } from "../validator.ts";

/** Pairs of numbers: an input, then for how many frames it is held. */
export type Runs = number[] | Int32Array;

export interface Processor {
  name: string;
  memory: Memory;
  /** Runs an entry point to its end, or throws a `MachineFault`. */
  cpu: (entry: Entry) => void;
  /** A quicker way to do `Machine.runAll`, if the engine has one. */
  runAll?: (runs: Runs) => void;
}

/** Throws a `CartridgeError` if the code is not valid. */
export type Engine = (cartridge: Cartridge) => Processor;

/** The caller wraps the result to 32 bits. */
export function calculate(op: Op, a: number, b: number): number {
  // prettier-ignore
  switch (op) {
    case Op.Add: return a + b;
    case Op.Sub: return a - b;
    case Op.Mul: return Math.imul(a, b);
    case Op.Div: return a / b;
    case Op.FloorDiv: return Math.floor(a / b);
    case Op.Mod: return a % b;
    case Op.And: return a & b;
    case Op.Or: return a | b;
    case Op.Xor: return a ^ b;
    case Op.Shl: return a << b;
    case Op.Shr: return a >> b;
    case Op.ShrUnsigned: return a >>> b;
    case Op.Min: return Math.min(a, b);
    case Op.Max: return Math.max(a, b);
    case Op.Eq: return a === b ? 1 : 0;
    case Op.Ne: return a !== b ? 1 : 0;
    case Op.Lt: return a < b ? 1 : 0;
    case Op.Le: return a <= b ? 1 : 0;
    case Op.Then: return b;
    case Op.Gt: return a > b ? 1 : 0;
    default: return a >= b ? 1 : 0;
  }
}

/** Fills if the budget allows, and gives what is left of it. A negative bound is charged as the array's edge. */
export function fillWithin(budget: number, array: Cells, value: number, start: number, end: number): number {
  const count = (end < 0 ? array.length : Math.min(end, array.length)) - Math.max(start, 0);
  const left = budget - 1 - (Math.max(count, 0) >> COST_SHIFT);
  if (left >= 0) array.fill(value, start, end);
  return left;
}
