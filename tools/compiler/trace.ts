/** `trace(...)`. A cartridge is compiled as if it were not there, and the debugger's program with it. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { compileExpression } from "./expressions.ts";
import {
  access,
  type ArrayVariable,
  constant,
  type Expression,
  expressionsIn,
  type Routine,
  type Statement,
} from "./ir.ts";
import type { Scope } from "./scope.ts";
import { DEVICES } from "../../vm/program.ts";

const CHANGES = "trace must not change anything, because a cartridge leaves it out";
const ADVICE = "do that in a statement of its own";

export function isTraceCall(scope: Scope, node: Tree.Node): node is Tree.CallExpression {
  const binding =
    node.type === "CallExpression" && node.callee.type === "Identifier" && scope.find(node.callee.name);
  return !!binding && binding.kind === "intrinsic" && binding.name === "trace";
}

function onlyReads(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return true;
  const acts = /^(Call|Assignment|Update)Expression$/.test((node as Tree.Node).type);
  return !acts && Object.values(node).every(onlyReads);
}

/** A trace, or a block or plain `if` that holds nothing but such. */
export function onlyTraces(scope: Scope, node: Tree.Node): boolean {
  if (node.type === "ExpressionStatement") return isTraceCall(scope, node.expression);
  if (node.type === "BlockStatement")
    return node.body.length > 0 && node.body.every((inner) => onlyTraces(scope, inner));
  if (node.type !== "IfStatement") return false;
  const { consequent, alternate, test } = node;
  return onlyTraces(scope, consequent) && (!alternate || onlyTraces(scope, alternate)) && onlyReads(test);
}

function setsLocalBelow({ op, operand, inputs }: Expression, slot: number): boolean {
  return (op === Op.Set && operand < slot) || inputs.some((input) => setsLocalBelow(input, slot));
}

/**
 * Each trace calls a function of its own with its values. That function faults, which is how a fast engine
 * hands over to the debugger. It is a block so that it is not inlined.
 */
export function compileTrace(scope: Scope, node: Tree.CallExpression): Expression {
  const { source } = scope;
  const firstFree = scope.block(() => scope.newSlot());
  const values: Expression[] = [];
  const words = node.arguments.map((argument) => {
    if (argument.type === "Literal" && typeof argument.value === "string") return argument.value;
    values.push(compileExpression(scope, argument));
    return null;
  });
  if (values.some((value) => setsLocalBelow(value, firstFree))) scope.fail(node, `${CHANGES}; ${ADVICE}`);
  const io: ArrayVariable = { kind: "array", ...DEVICES[0], key: "io", source, node, device: 0 };
  const fault: Statement = { op: Op.Drop, value: access(Op.Load, io, constant(-1)) };
  const routine: Routine = {
    kind: "function",
    name: "trace",
    key: source.keyOf(node),
    source,
    node,
    parameters: values.length,
    returnsBoolean: false,
    locals: values.length,
    body: [{ op: Op.Block, label: Symbol(), body: [fault] }],
    traceWords: words,
  };
  const call = scope.located(node, access(Op.Call, routine, ...values));
  scope.pass.assets.traces.push(call);
  return call;
}

/** Comes after every function's body, since a trace may call any. */
export function requireNoChanges(trace: Expression): void {
  const reached = new Set([trace]);
  const called = new Set<Routine>();
  for (const { op, target, inputs } of reached) {
    if (op === Op.SetGlobal || op === Op.Store || op === Op.Fill) {
      const { source, node } = trace.target!;
      source.fail(node, `${CHANGES}; this changes "${target!.name}", so ${ADVICE}`);
    }
    for (const input of inputs) reached.add(input);
    if (target?.kind !== "function" || called.has(target)) continue;
    called.add(target);
    for (const inner of expressionsIn(target.body)) reached.add(inner);
  }
}
