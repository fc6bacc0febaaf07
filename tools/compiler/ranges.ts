/**
 * What a value may be in JavaScript, beyond the 32 bits that the machine keeps of it. Only `>>>` makes the
 * difference matter: its result reaches 2³² − 1, which has the same bits as -1.
 */
import { Op } from "../../vm/opcodes.ts";
import type { Expression } from "./ir.ts";

/** Flags, to be joined with `|`. */
export const enum Range {
  /** From 0 to 2³¹ − 1, which reads the same signed or unsigned. */
  Small = 0,
  Negative = 1,
  /** From 2³¹ to 2³² − 1, by way of `>>>`. */
  Large = 2,
  /** A literal as large as that. It is unsigned beside a `Large` value, and wraps anywhere else. */
  LargeLiteral = 4,
  /** The result of arithmetic on a `Large` value, which may not fit 32 bits at all. */
  Wide = 8,
}

export function rangeOf({ op, operand, inputs, target, range }: Expression): Range {
  if (op === Op.Const) return operand >= 0 && range !== Range.Wide ? Range.Small : (range ?? Range.Negative);
  if (range !== undefined) return range;
  if (op === Op.Choose) return rangeOf(inputs[1]) | rangeOf(inputs[2]);
  if (op === Op.Set || op === Op.SetGlobal || op === Op.Store) return rangeOf(inputs[inputs.length - 1]);
  if (op === Op.Load && target?.kind === "array")
    return target.type.startsWith("Uint") ? Range.Small : Range.Negative;
  return op === Op.Level || (op >= Op.Eq && op <= Op.Not) ? Range.Small : Range.Negative;
}

export function within(range: Range, value: Expression): Expression {
  return { ...value, range };
}

/** It may be a value that signed instructions would misread. */
export function exceedsSigned(value: Expression): boolean {
  return (rangeOf(value) & (Range.Large | Range.Wide)) !== 0;
}

/** The range of each variable, field, parameter and function result, by its key: all that is ever put in it. */
export class VariableRanges {
  private readonly ranges = new Map<string, Range>();
  private hasGrown = false;
  private hasLarge = false;

  of(key: string): Range {
    return this.ranges.get(key) ?? Range.Small;
  }

  widen(key: string, by: Range): void {
    const range = this.of(key) | by;
    this.hasGrown ||= range !== this.of(key);
    this.ranges.set(key, range);
  }

  /** Gives the value back. */
  put(key: string, value: Expression): Expression {
    this.widen(key, rangeOf(value));
    return value;
  }

  noteUnsignedShift(): void {
    this.hasLarge = true;
  }

  /** A use may come before the assignment that widens it, so code is compiled until its ranges stay the same. */
  needAnotherPass(): boolean {
    const { hasGrown, hasLarge } = this;
    this.hasGrown = false;
    return hasGrown && hasLarge;
  }
}
