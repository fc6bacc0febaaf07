/** Compiles expressions: operators, variables and assignment. Calls are in `calls.ts`. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { arithmetic, testable } from "./arithmetic.ts";
import { compileCall } from "./calls.ts";
import {
  access,
  type ArrayVariable,
  constant,
  constantOf,
  type Expression,
  getLocal,
  isBoolean,
  operation,
  setLocal,
} from "./ir.ts";
import { Range, rangeOf, within } from "./ranges.ts";
import type { Scope } from "./scope.ts";

// prettier-ignore
const OPERATORS: Record<string, Op | undefined> = {
  "+": Op.Add, "-": Op.Sub, "*": Op.Mul, "%": Op.Mod,
  "&": Op.And, "|": Op.Or, "^": Op.Xor, "<<": Op.Shl, ">>": Op.Shr, ">>>": Op.ShrUnsigned,
  "===": Op.Eq, "!==": Op.Ne, "==": Op.Eq, "!=": Op.Ne, "<": Op.Lt, "<=": Op.Le, ">": Op.Gt, ">=": Op.Ge,
};

/** Types have no effect on a value. */
export function withoutTypes(node: Tree.Node): Tree.Node {
  const isTyped =
    node.type === "TSAsExpression" ||
    node.type === "TSNonNullExpression" ||
    node.type === "TSSatisfiesExpression";
  return isTyped ? withoutTypes(node.expression) : node;
}

export function compileConstant(scope: Scope, node: Tree.Node): Expression {
  const value = compileExpression(scope, node);
  return value.op === Op.Const ? value : scope.fail(node, "this must be a constant");
}

export function arrayNamed(scope: Scope, node: Tree.Node): ArrayVariable {
  const binding = node.type === "Identifier" ? scope.resolve(node) : null;
  return binding?.kind === "array" ? binding : scope.fail(node, "this must be the name of an array");
}

export function writableArray(scope: Scope, node: Tree.Node): ArrayVariable {
  const array = arrayNamed(scope, node);
  if (array.readOnly) scope.fail(node, `"${array.name}" is a constant table; use a typed array to change it`);
  return array;
}

/** Compiles `a / b` with a rounding, or gives null if the node is no division. */
export function compileDivision(scope: Scope, node: Tree.Node, rounding: Op): Expression | null {
  if (node.type !== "BinaryExpression" || node.operator !== "/") return null;
  return arithmetic(
    scope,
    node,
    rounding,
    compileExpression(scope, node.left),
    compileExpression(scope, node.right),
  );
}

function operatorFor(scope: Scope, node: Tree.Node, operator: string): Op {
  if (operator === "/")
    scope.fail(node, "division can give a fraction; write Math.floor(a / b) or Math.trunc(a / b)");
  return OPERATORS[operator] ?? scope.fail(node, `the operator ${operator} is not in the rules language`);
}

function compileBinary(scope: Scope, node: Tree.BinaryExpression | Tree.PrivateInExpression): Expression {
  const right = compileExpression(scope, node.right);
  const truncated =
    node.operator === "|" && constantOf(right) === 0 && compileDivision(scope, node.left, Op.Div);
  if (truncated) return within(Range.Negative, truncated);
  const left = compileExpression(scope, node.left);
  // A constant division with no remainder needs no rounding.
  const isExact = node.operator === "/" && constantOf(arithmetic(scope, node, Op.Mod, left, right)) === 0;
  return arithmetic(scope, node, isExact ? Op.Div : operatorFor(scope, node, node.operator), left, right);
}

function compileUnary(scope: Scope, node: Tree.UnaryExpression): Expression {
  if (node.operator === "!") return operation(Op.Not, compileCondition(scope, node.argument));
  if (node.operator === "-")
    return arithmetic(scope, node, Op.Sub, constant(0), compileExpression(scope, node.argument));
  if (node.operator === "~") return operation(Op.Xor, compileExpression(scope, node.argument), constant(-1));
  if (node.operator === "+") return compileExpression(scope, node.argument);
  return scope.fail(node, `the operator ${node.operator} is not in the rules language`);
}

function compileLogical(scope: Scope, node: Tree.LogicalExpression, asCondition: boolean): Expression {
  if (node.operator === "??") scope.fail(node, "the operator ?? is not in the rules language");
  const compile = asCondition ? compileCondition : compileExpression;
  const left = testable(scope, node.left, compile(scope, node.left));
  const right = compile(scope, node.right);
  if (node.operator === "&&") return operation(Op.Choose, left, right, constant(0));
  if (asCondition || isBoolean(left)) return operation(Op.Choose, left, constant(1), right);
  if (constantOf(left) !== null) return operation(Op.Choose, left, left, right);
  const slot = scope.newSlot();
  return operation(Op.Choose, setLocal(slot, left), within(rangeOf(left), getLocal(slot)), right);
}

/** Only whether the result is 0 matters. */
export function compileCondition(scope: Scope, node: Tree.Node): Expression {
  return node.type === "LogicalExpression"
    ? compileLogical(scope, node, true)
    : testable(scope, node, compileExpression(scope, node));
}

function compileName(scope: Scope, node: Tree.Span & { name: string }): Expression {
  const binding = scope.resolve(node);
  const { ranges } = scope.module;
  if (binding.kind === "constant") return binding.value;
  if (binding.kind === "local") return within(ranges.of(binding.node), getLocal(binding.slot));
  if (binding.kind === "global") return within(ranges.of(binding.node), access(Op.GetGlobal, binding));
  return scope.fail(
    node,
    `"${node.name}" is not a number or a boolean, the only values in the rules language`,
  );
}

function compileMember(scope: Scope, node: Tree.MemberExpression): Expression {
  if (node.computed) {
    const array = arrayNamed(scope, node.object);
    const index = compileExpression(scope, node.property);
    const known = array.readOnly ? array.initial[constantOf(index) ?? -1] : undefined;
    const element = access(Op.Load, array, index);
    return known === undefined ? element : within(rangeOf(element), constant(known));
  }
  const owner = node.object.type === "Identifier" ? scope.resolve(node.object) : null;
  const { name } = node.property;
  if (owner?.kind === "array" && name === "length") return constant(owner.length);
  const member = owner?.kind === "enum" ? owner.members.get(name) : undefined;
  return member ?? scope.fail(node.property, `there is no enum member or property "${name}" here`);
}

/** `change` gives the new value. It may ask once for the old one, which it must evaluate first. */
function assign(scope: Scope, place: Tree.Node, change: (old: () => Expression) => Expression): Expression {
  const node = withoutTypes(place);
  if (node.type === "MemberExpression" && node.computed) {
    const array = writableArray(scope, node.object);
    let index = compileExpression(scope, node.property);
    const value = change(() => {
      if (index.op === Op.Const || index.op === Op.Get) return access(Op.Load, array, index);
      const slot = scope.newSlot();
      index = setLocal(slot, index);
      return access(Op.Load, array, getLocal(slot));
    });
    return access(Op.Store, array, index, value);
  }
  if (node.type !== "Identifier")
    return scope.fail(node, "only a variable or an array element can be assigned");
  const binding = scope.resolve(node);
  const value = change(() => compileName(scope, node));
  if ("node" in binding) scope.module.ranges.put(binding.node, value);
  if (binding.kind === "local" && !binding.readOnly) return setLocal(binding.slot, value);
  if (binding.kind !== "global") return scope.fail(node, `"${node.name}" is a constant`);
  if (scope.module.isImported(node.name))
    scope.fail(node, `"${node.name}" can only be assigned in its own module`);
  return access(Op.SetGlobal, binding, value);
}

function compileAssignment(scope: Scope, node: Tree.AssignmentExpression): Expression {
  const value = compileExpression(scope, node.right);
  if (node.operator === "=") return assign(scope, node.left, () => value);
  const op = operatorFor(scope, node, node.operator.slice(0, -1));
  return assign(scope, node.left, (old) => arithmetic(scope, node, op, old(), value));
}

export function compileUpdate(scope: Scope, node: Tree.UpdateExpression, givesOld: boolean): Expression {
  const [forward, back] = node.operator === "++" ? [Op.Add, Op.Sub] : [Op.Sub, Op.Add];
  const updated = assign(scope, node.argument, (old) => arithmetic(scope, node, forward, old(), constant(1)));
  return givesOld ? arithmetic(scope, node, back, updated, constant(1)) : updated;
}

function compileLiteral(scope: Scope, node: Tree.Span & { value: unknown }): Expression {
  const { value } = node;
  if (typeof value === "boolean") return constant(Number(value));
  if (typeof value === "string")
    scope.fail(node, "a string can only be given to text, picture, sound, tune, char or trace");
  const fits = typeof value === "number" && Number.isInteger(value) && value < 2 ** 32;
  if (!fits) scope.fail(node, "only whole numbers of 32 bits are in the rules language");
  return within(Range.LargeLiteral, constant(value));
}

export function compileExpression(scope: Scope, node: Tree.Node): Expression {
  return scope.located(node, compileUntyped(scope, withoutTypes(node)));
}

function compileUntyped(scope: Scope, node: Tree.Node): Expression {
  switch (node.type) {
    case "Literal":
      return compileLiteral(scope, node);
    case "Identifier":
      return compileName(scope, node);
    case "MemberExpression":
      return compileMember(scope, node);
    case "UnaryExpression":
      return compileUnary(scope, node);
    case "BinaryExpression":
      return compileBinary(scope, node);
    case "LogicalExpression":
      return compileLogical(scope, node, false);
    case "ConditionalExpression":
      return operation(
        Op.Choose,
        compileCondition(scope, node.test),
        compileExpression(scope, node.consequent),
        compileExpression(scope, node.alternate),
      );
    case "AssignmentExpression":
      return compileAssignment(scope, node);
    case "UpdateExpression":
      return compileUpdate(scope, node, !node.prefix);
    case "CallExpression":
      return compileCall(scope, node);
    default:
      return scope.unsupported(node);
  }
}
