/** Operators as JavaScript means them. The machine's are signed, so an unsigned operand takes a few more. */
import type { Span } from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { assigns, constant, constantOf, type Expression, getLocal, operation, setLocal } from "./ir.ts";
import { exceedsSigned, Range, rangeOf, within } from "./ranges.ts";
import type { Scope } from "./scope.ts";

const ZERO = constant(0);
const ONE = constant(1);
const SIGN_BIT = constant(1 << 31);

const isSigned = (value: Expression): boolean => (rangeOf(value) & Range.Negative) !== 0;
const isSmall = (value: Expression): boolean => rangeOf(value) === Range.Small;
const isNegative = (value: Expression): Expression => operation(Op.Lt, value, ZERO);
const negated = (value: Expression): Expression => operation(Op.Sub, ZERO, value);

function refuse(scope: Scope, node: Span): never {
  return scope.fail(
    node,
    'this uses a value that comes from >>> and may not fit 32 bits; write "(value | 0)" or "(value >>> 0)"',
  );
}

/** Refuses a value whose 32 bits may be zero where it is not. */
export function testable(scope: Scope, node: Span, value: Expression): Expression {
  return rangeOf(value) & Range.Wide ? refuse(scope, node) : value;
}

/** Refuses a value whose 32 bits do not tell which number it is. */
export function readable(scope: Scope, node: Span, value: Expression): Expression {
  return exceedsSigned(value) && isSigned(value) ? refuse(scope, node) : testable(scope, node, value);
}

/** Works out each value once and in order, for code that reads them several times. */
export function holding(
  scope: Scope,
  values: Expression[],
  use: (...held: Expression[]) => Expression,
): Expression {
  return scope.block(() => {
    const stores: Expression[] = [];
    const held = values.map((value, at) => {
      if (constantOf(value) !== null) return value;
      let slot = scope.newSlot();
      while (values.slice(at + 1).some((later) => assigns(later, slot))) slot = scope.newSlot();
      stores.push(setLocal(slot, value));
      return within(rangeOf(value), getLocal(slot));
    });
    return stores.reduceRight((rest, store) => operation(Op.Then, store, rest), use(...held));
  });
}

function compareUnsigned(op: Op, a: Expression, b: Expression): Expression {
  return operation(op, operation(Op.Xor, a, SIGN_BIT), operation(Op.Xor, b, SIGN_BIT));
}

function compare(scope: Scope, op: Op, left: Expression, right: Expression): Expression {
  if (!isSigned(left) && !isSigned(right)) return compareUnsigned(op, left, right);
  // A negative number is below every unsigned one.
  const ifNegative = isSigned(left) ? operation(op, ZERO, ONE) : operation(op, ONE, ZERO);
  return holding(scope, [left, right], (a, b) =>
    operation(Op.Choose, isNegative(isSigned(a) ? a : b), ifNegative, compareUnsigned(op, a, b)),
  );
}

/** Halving the dividend makes it fit a signed division, which leaves the quotient at most 1 too low. */
function divideUnsigned(scope: Scope, a: Expression, b: Expression): Expression {
  const estimate = operation(Op.Shl, operation(Op.Div, operation(Op.ShrUnsigned, a, ONE), b), ONE);
  const corrected = holding(scope, [estimate], (low) =>
    operation(Op.Add, low, compareUnsigned(Op.Ge, operation(Op.Sub, a, operation(Op.Mul, low, b)), b)),
  );
  return operation(Op.Choose, isNegative(b), compareUnsigned(Op.Ge, a, b), corrected);
}

/** Divides the magnitudes, and then gives the result its sign. At most one operand is signed. */
function divide(scope: Scope, op: Op, left: Expression, right: Expression): Expression {
  return holding(scope, [left, right], (a, b) => {
    const [top, bottom] = [a, b].map((value) => (isSigned(value) ? operation(Op.Abs, value) : value));
    const signed = (op === Op.Mod ? [a] : [a, b]).find(isSigned);
    return holding(scope, [divideUnsigned(scope, top, bottom)], (quotient) => {
      const rest = operation(Op.Sub, top, operation(Op.Mul, quotient, bottom));
      const size = op === Op.Mod ? rest : quotient;
      const rounded = op === Op.FloorDiv ? operation(Op.Add, size, operation(Op.Ne, rest, ZERO)) : size;
      return signed ? operation(Op.Choose, isNegative(signed), negated(rounded), size) : size;
    });
  });
}

function quotientRange(op: Op, a: Expression, b: Expression): Range {
  if (isSigned(a) || isSmall(a)) return rangeOf(a) & Range.Negative;
  if (op === Op.Mod) return isSigned(b) || isSmall(b) ? Range.Small : Range.Large;
  if (isSigned(b)) return (constantOf(b) ?? -1) < -1 ? Range.Negative : Range.Wide;
  return (constantOf(b) ?? 1) === 1 ? Range.Large : Range.Small;
}

function extreme(scope: Scope, op: Op, left: Expression, right: Expression): Expression {
  const value = holding(scope, [left, right], (a, b) =>
    operation(Op.Choose, compare(scope, op === Op.Min ? Op.Lt : Op.Gt, a, b), a, b),
  );
  const fitting = op === Op.Min && [left, right].find((side) => isSigned(side) || isSmall(side));
  return within(fitting ? rangeOf(fitting) & Range.Negative : Range.Large, value);
}

/** Of `+`, `-` and `*`. Constants are worked out exactly, as they often come back into range. */
function sumRange(op: Op, a: Expression, b: Expression): Range {
  const isFromShift = exceedsSigned(a) || exceedsSigned(b);
  const beyond = isFromShift ? Range.Wide : Range.Negative;
  if (a.op !== Op.Const || b.op !== Op.Const || (rangeOf(a) | rangeOf(b)) & Range.Wide) return beyond;
  const [x, y] = [a, b].map((value) => (isSigned(value) ? value.operand : value.operand >>> 0));
  const exact = op === Op.Add ? x + y : op === Op.Sub ? x - y : x * y;
  if (exact === (exact | 0)) return Range.Negative;
  return exact === exact >>> 0 ? (isFromShift ? Range.Large : Range.LargeLiteral) : beyond;
}

function bitsRange(scope: Scope, op: Op, a: Expression, b: Expression): Range {
  if (op === Op.And) return isSmall(a) || isSmall(b) ? Range.Small : Range.Negative;
  if (op !== Op.ShrUnsigned) return Range.Negative;
  if (((constantOf(b) ?? 0) & 31) !== 0) return Range.Small;
  scope.pass.ranges.noteUnsignedShift();
  return isSmall(a) ? Range.Small : Range.Large;
}

/** Any operator of two operands, `Math.min` and `Math.max` among them. */
export function arithmetic(scope: Scope, node: Span, op: Op, a: Expression, b: Expression): Expression {
  const plain = operation(op, a, b);
  if (op === Op.Add || op === Op.Sub || op === Op.Mul) return within(sumRange(op, a, b), plain);
  if (op >= Op.And && op <= Op.ShrUnsigned) return within(bitsRange(scope, op, a, b), plain);
  if (!exceedsSigned(a) && !exceedsSigned(b)) return plain;
  const sides = [a, b].map((side) => testable(scope, node, side));
  if ((op === Op.Eq || op === Op.Ne) && sides.some(isSmall)) return plain;
  for (const side of sides) readable(scope, node, side);
  if (op === Op.Min || op === Op.Max) return extreme(scope, op, a, b);
  if (op >= Op.Div && op <= Op.Mod) return within(quotientRange(op, a, b), divide(scope, op, a, b));
  return within(Range.Small, compare(scope, op, a, b));
}

/** Whether a `case` can ever equal the value. The same bits are not enough. */
export function mayEqual(value: Expression, key: Expression): boolean {
  if (isSmall(key) || !(exceedsSigned(value) || exceedsSigned(key))) return true;
  return isSigned(value) === isSigned(key);
}
