/** Compiles expressions: operators, variables and assignment. Calls are in `calls.ts`. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { choices, lacksLiteral, lacksMath, lacksOperator } from "./advice.ts";
import { arithmetic, testable } from "./arithmetic.ts";
import { compileCall } from "./calls.ts";
import { literalOf } from "./data/literals.ts";
import {
  compareReferences,
  describeShape,
  elementPlace,
  fieldOf,
  fieldPlace,
  indexWithin,
  read,
  write,
} from "./data/references.ts";
import { isReference, layOut, type Reference, referenceTo, type Value } from "./data/shapes.ts";
import { Abandoned } from "./errors.ts";
import {
  access,
  constant,
  constantOf,
  dependsOnUnknown,
  type Expression,
  getLocal,
  isBoolean,
  operation,
  setLocal,
  unknown,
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

export function requireConstant(
  scope: Scope,
  node: Tree.Span,
  value: Expression,
  advice: string,
): Expression {
  if (value.op === Op.Const) return value;
  if (dependsOnUnknown(value)) throw new Abandoned();
  return scope.fail(node, `this must be a constant; ${advice}`);
}

export function compileConstant(
  scope: Scope,
  node: Tree.Node,
  advice: string = "write a number, or a const or field that nothing assigns",
): Expression {
  return requireConstant(scope, node, compileExpression(scope, node), advice);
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
  return OPERATORS[operator] ?? scope.fail(node, lacksOperator(operator));
}

function compileBinary(scope: Scope, node: Tree.BinaryExpression | Tree.PrivateInExpression): Expression {
  const op = node.operator === "/" ? undefined : operatorFor(scope, node, node.operator);
  if (op === Op.Eq || op === Op.Ne) {
    const [a, b] = [node.left, node.right].map((side) => compileValue(scope, side));
    return isReference(a) || isReference(b)
      ? compareReferences(scope, node, op, a, b)
      : arithmetic(scope, node, op, a, b);
  }
  const right = compileExpression(scope, node.right);
  const truncated =
    node.operator === "|" && constantOf(right) === 0 && compileDivision(scope, node.left, Op.Div);
  if (truncated) return within(Range.Negative, truncated);
  const left = compileExpression(scope, node.left);
  if (op !== undefined) return arithmetic(scope, node, op, left, right);
  // A constant division with no remainder needs no rounding.
  const remainder = arithmetic(scope, node, Op.Mod, left, right);
  const mayBeExact =
    constantOf(remainder) === 0 || (!scope.pass.errors.isEmpty && dependsOnUnknown(remainder));
  return arithmetic(scope, node, mayBeExact ? Op.Div : operatorFor(scope, node, "/"), left, right);
}

function compileUnary(scope: Scope, node: Tree.UnaryExpression): Expression {
  if (node.operator === "!") return operation(Op.Not, compileCondition(scope, node.argument));
  if (node.operator === "-")
    return arithmetic(scope, node, Op.Sub, constant(0), compileExpression(scope, node.argument));
  if (node.operator === "~") return operation(Op.Xor, compileExpression(scope, node.argument), constant(-1));
  if (node.operator === "+") return compileExpression(scope, node.argument);
  return scope.fail(node, lacksOperator(node.operator));
}

function compileLogical(scope: Scope, node: Tree.LogicalExpression, asCondition: boolean): Expression {
  if (node.operator === "??") scope.fail(node, lacksOperator("??"));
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

function compileName(scope: Scope, node: Tree.Span & { name: string }): Value {
  const binding = scope.resolve(node);
  if (binding.kind === "unknown") return unknown();
  if (binding.kind === "constant") return binding.value;
  if (binding.kind === "reference") return binding;
  if (binding.kind === "enum")
    return scope.fail(node, `"${node.name}" is an enum; name a member, as in ${node.name}.First`);
  if (binding.kind !== "local" && binding.kind !== "global")
    return scope.fail(
      node,
      `"${node.name}" is a function, which can only be called; to choose one, keep a number and switch on it`,
    );
  const value =
    binding.kind === "local"
      ? { ...getLocal(binding.slot), isSteady: binding.readOnly }
      : access(Op.GetGlobal, binding);
  if (binding.kind === "local" && binding.shape) return referenceTo(binding.shape, value);
  return { ...value, range: scope.pass.ranges.of(binding.key), variableKey: binding.key };
}

/** A field or an element, before it is read or written. */
function compilePlace(scope: Scope, node: Tree.MemberExpression): Reference {
  const owner = compileValue(scope, node.object);
  if (!node.computed) return fieldPlace(scope, node.property, owner, node.property.name);
  if (isReference(owner) && owner.shape.kind === "record")
    return elementPlace(scope, node.object, owner, unknown());
  return elementPlace(scope, node.object, owner, compileExpression(scope, node.property));
}

function compileMember(scope: Scope, node: Tree.MemberExpression): Value {
  if (node.computed) return read(scope, compilePlace(scope, node));
  const { object, property } = node;
  const owner = object.type === "Identifier" ? scope.find(object.name) : undefined;
  if (!owner && object.type === "Identifier" && object.name === "Math")
    scope.fail(node, lacksMath(property.name));
  if (owner?.kind !== "enum") return fieldOf(scope, property, compileValue(scope, object), property.name);
  const member = owner.members.get(property.name);
  return (
    member ??
    scope.fail(property, `there is no enum member "${property.name}"; ${choices(owner.members.keys())}`)
  );
}

/** `change` gives the new value. It may ask once for the old one, which it must evaluate first. */
function assign(scope: Scope, place: Tree.Node, change: (old: () => Expression) => Expression): Expression {
  const node = withoutTypes(place);
  if (node.type === "MemberExpression") return write(scope, node, compilePlace(scope, node), change);
  if (node.type !== "Identifier") return scope.unsupported(node);
  const binding = scope.resolve(node);
  if (binding.kind === "unknown") return change(unknown);
  if (binding.kind === "reference")
    scope.fail(
      node,
      `"${node.name}" always means "${binding.shape.path}"; declare another const, or use let for an element of an array`,
    );
  if (binding.kind !== "global" && (binding.kind !== "local" || binding.readOnly))
    return scope.fail(node, `"${node.name}" is a constant; declare it with let`);
  const value = scope.pass.ranges.put(
    binding.key,
    change(() => compileExpression(scope, node)),
  );
  if (binding.kind === "local") return setLocal(binding.slot, value);
  if (scope.module.isImported(node.name))
    scope.fail(
      node,
      `"${node.name}" can only be assigned in its own module; export a function that sets it, or make it a field of an object`,
    );
  return access(Op.SetGlobal, binding, value);
}

/** `=` can also move a `let` from one element of an array to another. */
function compilePlainAssignment(scope: Scope, node: Tree.AssignmentExpression): Value {
  const target = withoutTypes(node.left);
  const binding = target.type === "Identifier" ? scope.find(target.name) : undefined;
  const value = compileValue(scope, node.right);
  if (binding?.kind === "local" && binding.shape && !binding.readOnly) {
    const index = indexWithin(
      scope,
      node,
      binding.shape,
      value,
      "give each a variable of its own, or keep an index",
    );
    return referenceTo(binding.shape, setLocal(binding.slot, index));
  }
  if (binding?.kind === "unknown") return unknown();
  return assign(scope, target, () => {
    if (!isReference(value)) return value;
    const topic = binding && "key" in binding ? binding.key : undefined;
    return scope.fail(
      node.right,
      `${describeShape(value.shape)}, and cannot be kept where a number is; keep its index`,
      topic,
    );
  });
}

function compileAssignment(scope: Scope, node: Tree.AssignmentExpression): Value {
  if (node.operator === "=") return compilePlainAssignment(scope, node);
  const value = compileExpression(scope, node.right);
  const op = operatorFor(scope, node, node.operator.slice(0, -1));
  return assign(scope, node.left, (old) => arithmetic(scope, node, op, old(), value));
}

function compileConditional(scope: Scope, node: Tree.ConditionalExpression): Value {
  const test = compileCondition(scope, node.test);
  const [yes, no] = [node.consequent, node.alternate].map((arm) => compileValue(scope, arm));
  if (!isReference(yes) && !isReference(no))
    return {
      ...operation(Op.Choose, test, yes, no),
      ...((yes.isUnknown || no.isUnknown) && { isUnknown: true }),
    };
  const { shape } = [yes, no].find(isReference)!;
  const advice = "write an if with a call in each arm, or make them rows of one array";
  return referenceTo(
    shape,
    operation(Op.Choose, test, ...[yes, no].map((arm) => indexWithin(scope, node, shape, arm, advice))),
  );
}

export function compileUpdate(scope: Scope, node: Tree.UpdateExpression, givesOld: boolean): Expression {
  const [forward, back] = node.operator === "++" ? [Op.Add, Op.Sub] : [Op.Sub, Op.Add];
  const updated = assign(scope, node.argument, (old) => arithmetic(scope, node, forward, old(), constant(1)));
  return givesOld ? arithmetic(scope, node, back, updated, constant(1)) : updated;
}

function compileLiteral(scope: Scope, node: Tree.Span & { value: unknown }): Expression {
  const { value } = node;
  if (typeof value === "boolean") return constant(Number(value));
  const fits = typeof value === "number" && Number.isInteger(value) && value < 2 ** 32;
  if (!fits) scope.fail(node, lacksLiteral(value));
  return within(Range.LargeLiteral, constant(value));
}

/** A number, or a reference. After an error it is unknown. `name` is for an array or object that is made here. */
export function compileValue(scope: Scope, node: Tree.Node, name: string = "literal"): Value {
  const value = scope.attempt(() => {
    const untyped = withoutTypes(node);
    const literal = literalOf(scope, untyped);
    return literal ? layOut(scope, name, literal) : compileUntyped(scope, untyped);
  });
  return scope.locatedValue(node, value ?? unknown());
}

export function compileExpression(scope: Scope, node: Tree.Node): Expression {
  const value = compileValue(scope, node);
  if (!isReference(value)) return value;
  const advice = value.shape.kind === "list" ? "use an element, or its length" : "use one of its fields";
  return (
    scope.attempt(() =>
      scope.fail(node, `${describeShape(value.shape)}, where a number is needed; ${advice}`),
    ) ?? unknown()
  );
}

function compileUntyped(scope: Scope, node: Tree.Node): Value {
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
      return compileConditional(scope, node);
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
