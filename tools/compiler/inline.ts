/** Puts small functions in place of their calls, so that rules can be many small functions at no cost. */
import { Op } from "../../vm/opcodes.ts";
import { LIMITS } from "../../vm/program.ts";
import type { Site } from "../debug/debug-info.ts";
import {
  assigns,
  constant,
  type Expression,
  getLocal,
  mayFault,
  operation,
  type Routine,
  setLocal,
  type Statement,
  withInputs,
} from "./ir.ts";

function sizeOf({ inputs }: Expression): number {
  return inputs.reduce((sum, input) => sum + sizeOf(input), 1);
}

/** Each operand counts those that wait on the stack beneath it, so this bounds the stack as well. */
function nestingOf({ inputs }: Expression): number {
  return 1 + Math.max(0, ...inputs.map((input, waiting) => waiting + nestingOf(input)));
}

function mayReturn(statements: Statement[]): boolean {
  return statements.some(
    (inner) =>
      inner.op === Op.Return || (inner.op === Op.If && mayReturn([...inner.body, ...inner.otherwise])),
  );
}

/** A function's body as one expression. Null if it has a loop or a switch, or is too large. */
function asExpression([first, ...rest]: Statement[], budget: { left: number }): Expression | null {
  if (!first) return constant(0);
  if (first.op !== Op.Return && first.op !== Op.Drop && first.op !== Op.If) return null;
  if ((budget.left -= sizeOf(first.value)) < 0) return null;
  if (first.op === Op.Return) return first.value;
  let head = first.value;
  // An arm that may return must hold all that follows it.
  const absorbsRest = mayReturn([first]);
  if (first.op === Op.If) {
    const [yes, no] = [first.body, first.otherwise].map((arm) =>
      asExpression(absorbsRest ? [...arm, ...rest] : arm, budget),
    );
    if (!yes || !no) return null;
    head = operation(Op.Choose, head, yes, no);
  }
  const tail = absorbsRest ? null : asExpression(rest, budget);
  return absorbsRest ? head : tail && operation(Op.Then, head, tail);
}

/** Moves a body's locals up by `base`, except for the parameters that `given` replaces. `call` is where it goes. */
function relocate(
  expression: Expression,
  base: number,
  given: (Expression | null)[],
  call: Site[],
): Expression {
  const { op, operand } = expression;
  if (op === Op.Get) return given[operand] ?? getLocal(base + operand);
  const inputs = expression.inputs.map((input) => relocate(input, base, given, call));
  if (op === Op.Set) return setLocal(base + operand, inputs[0]);
  const sites = mayFault(expression) ? [...(expression.sites ?? []), ...call] : undefined;
  return withInputs({ ...expression, sites }, inputs);
}

class Inliner {
  /** Null while a function is being worked on, which is what stops at recursion. */
  private readonly bodies = new Map<Routine, Expression | null>();
  /** The calls that led to the function being worked on. */
  readonly chain: Routine[] = [];
  private readonly maxSize: number;

  constructor(maxSize: number) {
    this.maxSize = maxSize;
  }

  bodyOf(routine: Routine): Expression | null {
    if (!this.bodies.has(routine)) {
      this.bodies.set(routine, null);
      this.chain.push(routine);
      routine.body = this.statements(routine, routine.body, routine.locals);
      this.bodies.set(routine, asExpression(routine.body, { left: this.maxSize }));
      this.chain.pop();
    }
    return this.bodies.get(routine)!;
  }

  private statements(caller: Routine, list: Statement[], base: number): Statement[] {
    return list.map((original): Statement => {
      const statement = { ...original };
      if ("value" in statement) {
        const { locals } = caller;
        const value = this.expression(caller, statement.value, base);
        if (caller.locals <= LIMITS.locals && nestingOf(value) <= LIMITS.nesting) statement.value = value;
        else caller.locals = locals;
      }
      if ("body" in statement) statement.body = this.statements(caller, statement.body, base);
      if ("otherwise" in statement) statement.otherwise = this.statements(caller, statement.otherwise, base);
      return statement;
    });
  }

  /** The caller's locals from `base` up are free. */
  private expression(caller: Routine, expression: Expression, base: number): Expression {
    const { target } = expression;
    const body = target?.kind === "function" && this.bodyOf(target);
    // Each argument is worked out above those before it.
    const inputs = expression.inputs.map((input, at) =>
      this.expression(caller, input, body ? base + at : base),
    );
    if (!body) return withInputs(expression, inputs);

    caller.locals = Math.max(caller.locals, base + target.locals);
    const given = inputs.map((input, at) => {
      const isSteady =
        input.op === Op.Const ||
        (input.op === Op.Get && !inputs.some((other) => assigns(other, input.operand)));
      return isSteady && !assigns(body, at) ? input : null;
    });
    return inputs.reduceRight(
      (rest, input, at) => (given[at] ? rest : operation(Op.Then, setLocal(base + at, input), rest)),
      relocate(body, base, given, expression.sites ?? []),
    );
  }
}

/** Inlines functions of up to `maxSize` instructions. It gives each routine a new `body` and `locals`. */
export function inlineCalls(entries: Routine[], maxSize: number): void {
  const inliner = new Inliner(maxSize);
  try {
    for (const entry of entries) inliner.bodyOf(entry);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const { chain } = inliner;
    const depth = Math.min(chain.length - 1, LIMITS.callDepth + 1);
    const { source, node, name } = chain[depth];
    source.fail(
      node,
      `calls are nested too deeply: "${name}" is ${depth} calls below ${chain[0].name}; write a loop instead`,
    );
  }
}
