/** The compiler's middle form: trees of machine instructions, with constants folded as they are built. */
import type { Span } from "oxc-parser";
import { calculate } from "../../vm/engines/engine.ts";
import { Op } from "../../vm/opcodes.ts";
import type { ArrayDefinition } from "../../vm/program.ts";
import type { Site } from "../debug/debug-info.ts";
import { Range } from "./ranges.ts";
import type { Source } from "./source.ts";

export interface Declared {
  name: string;
  /** Tells it from others of its name, and stays the same when a file is compiled again. */
  key: string;
  source: Source;
  node: Span;
}

export interface Global extends Declared {
  kind: "global";
  initial: number;
}

export interface ArrayVariable extends ArrayDefinition, Declared {
  kind: "array";
  /** Its number, if it is a device. */
  device?: number;
  /** Its content comes last, from `fillFontTables`. */
  isFontTable?: boolean;
}

export interface Routine extends Declared {
  kind: "function";
  parameters: number;
  returnsBoolean: boolean;
  locals: number;
  body: Statement[];
  /** Given if it stands for a trace: the strings, with null in the place of each value. */
  traceWords?: (string | null)[];
}

export interface Expression {
  op: Op;
  /** A constant's value or a local's number. */
  operand: number;
  target?: Global | ArrayVariable | Routine;
  inputs: Expression[];
  /** Given where the instruction does not tell it. */
  range?: Range;
  /** Where it is written, and then each call through which it was inlined. */
  sites?: Site[];
  /** It reads a local that keeps its value for as long as it is in scope. */
  isSteady?: boolean;
  /** Of the variable that it reads. */
  variableKey?: string;
  /** See `unknown`. */
  isUnknown?: boolean;
}

/** What a branch aims at. Only its identity matters. */
export type Label = symbol;

export type Statement =
  | { op: Op.Drop | Op.Return; value: Expression }
  | { op: Op.Block | Op.Loop; label: Label; body: Statement[]; sites?: Site[] }
  | { op: Op.If; value: Expression; body: Statement[]; otherwise: Statement[] }
  | { op: Op.Branch; label: Label }
  | { op: Op.BranchTable; value: Expression; labels: Label[] };

export function constant(value: number): Expression {
  return { op: Op.Const, operand: value | 0, inputs: [] };
}

/**
 * Stands for what had an error, or for a parameter of a function that nothing calls. It may be a number, an array
 * or an object, so no use of it is an error. Code that has one is never emitted.
 */
export function unknown(): Expression {
  return { ...getLocal(0), range: Range.Small, isUnknown: true };
}

export function dependsOnUnknown({ isUnknown, inputs }: Expression): boolean {
  return isUnknown || inputs.some(dependsOnUnknown);
}

export function constantOf({ op, operand }: Expression): number | null {
  return op === Op.Const ? operand : null;
}

export function getLocal(slot: number): Expression {
  return { op: Op.Get, operand: slot, inputs: [] };
}

export function setLocal(slot: number, value: Expression): Expression {
  return { op: Op.Set, operand: slot, inputs: [value] };
}

export function access(op: Op, target: Expression["target"], ...inputs: Expression[]): Expression {
  return { op, operand: 0, target, inputs };
}

export function assigns({ op, operand, inputs }: Expression, slot: number): boolean {
  return (op === Op.Set && operand === slot) || inputs.some((input) => assigns(input, slot));
}

/** Only these need their sites kept. */
export function mayFault({ op }: Expression): boolean {
  return (op >= Op.Load && op <= Op.Call) || (op >= Op.Div && op <= Op.Mod);
}

/** It is known to be 0 or 1. */
export function isBoolean({ op, operand, target, inputs }: Expression): boolean {
  if (op === Op.Choose) return isBoolean(inputs[1]) && isBoolean(inputs[2]);
  if (target?.kind === "function") return target.returnsBoolean;
  return op === Op.Const ? operand === 0 || operand === 1 : op >= Op.Eq && op <= Op.Not;
}

const OPPOSITES = new Map([
  [Op.Eq, Op.Ne],
  [Op.Ne, Op.Eq],
  [Op.Lt, Op.Ge],
  [Op.Ge, Op.Lt],
  [Op.Gt, Op.Le],
  [Op.Le, Op.Gt],
]);

function fold(op: Op, inputs: Expression[]): Expression | null {
  const [a, b] = inputs.map(constantOf);
  if (op === Op.Choose) return a === null ? null : inputs[a === 0 ? 2 : 1];
  if (op === Op.Then) return a === null ? null : inputs[1];
  if (op === Op.Abs) return a === null ? null : constant(Math.abs(a));
  if (op === Op.Not) {
    const opposite = OPPOSITES.get(inputs[0].op);
    if (opposite !== undefined) return { ...inputs[0], op: opposite };
    return a === null ? null : constant(a === 0 ? 1 : 0);
  }
  if (b === 0 && (op === Op.Add || op === Op.Sub || op === Op.Or)) return inputs[0];
  if (a === null || b === null || (b === 0 && op >= Op.Div && op <= Op.Mod)) return null;
  return constant(calculate(op, a, b));
}

/** Any instruction that works on its inputs alone. */
export function operation(op: Op, ...inputs: Expression[]): Expression {
  return fold(op, inputs) ?? { op, operand: 0, inputs };
}

/** The same instruction on other inputs, which may let it fold. */
export function withInputs(expression: Expression, inputs: Expression[]): Expression {
  const { op, sites } = expression;
  return op >= Op.Add ? (fold(op, inputs) ?? { op, operand: 0, inputs, sites }) : { ...expression, inputs };
}

export function ifThen(value: Expression, body: Statement[], otherwise: Statement[] = []): Statement[] {
  const known = constantOf(value);
  if (known !== null) return known === 0 ? otherwise : body;
  return [{ op: Op.If, value, body, otherwise }];
}

function addParts(expression: Expression, found: Expression[]): void {
  found.push(expression);
  for (const input of expression.inputs) addParts(input, found);
}

/** Every expression in the statements, with those inside others, added to `found`. */
export function expressionsIn(statements: Statement[], found: Expression[] = []): Expression[] {
  for (const statement of statements) {
    if ("value" in statement) addParts(statement.value, found);
    if ("body" in statement) expressionsIn(statement.body, found);
    if ("otherwise" in statement) expressionsIn(statement.otherwise, found);
  }
  return found;
}

/** The functions that `start` reaches through those that pass the test, each with its expressions. */
export function reachedFrom(
  start: Routine,
  follows: (routine: Routine) => boolean,
): Map<Routine, Expression[]> {
  const reached = new Map([[start, expressionsIn(start.body)]]);
  for (const expressions of reached.values()) {
    for (const { target } of expressions) {
      if (target?.kind === "function" && follows(target) && !reached.has(target))
        reached.set(target, expressionsIn(target.body));
    }
  }
  return reached;
}
