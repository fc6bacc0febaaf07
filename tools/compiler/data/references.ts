/** Compiles what is done with a reference: taking a field or an element, reading, writing and comparing. */
import type { Span } from "oxc-parser";
import { Op } from "../../../vm/opcodes.ts";
import { choices } from "../advice.ts";
import { arithmetic, holding } from "../arithmetic.ts";
import { Abandoned } from "../errors.ts";
import { access, constant, constantOf, type Expression, getLocal, operation, setLocal } from "../ir.ts";
import { exceedsSigned, Range, within } from "../ranges.ts";
import type { Scope } from "../scope.ts";
import {
  isReference,
  type Leaf,
  type List,
  type Reference,
  referenceTo,
  type Shape,
  type Value,
} from "./shapes.ts";

const ZERO = constant(0);

export function describeShape({ kind, path }: Shape): string {
  return `"${path}" is ${kind === "list" ? "an array" : "an object"}`;
}

/** `topic` lets every use of one variable be one error. */
function requireReference(scope: Scope, node: Span, value: Value): Reference {
  if (isReference(value)) return value;
  if (value.isUnknown) throw new Abandoned();
  const message =
    "this is a number, not an array or an object; write array[index], or give the variable an array or object as its first value";
  return scope.fail(node, message, value.variableKey);
}

export function requireList(scope: Scope, node: Span, value: Value): Reference & { shape: List } {
  const { shape, index } = requireReference(scope, node, value);
  if (shape.kind === "list") return { kind: "reference", shape, index };
  return scope.fail(
    node,
    `${describeShape(shape)}, not an array; name a field, as in object.field, or make it an array`,
  );
}

/** Reads a number. Any other part stays a reference. */
export function read(scope: Scope, place: Reference): Value {
  const { shape, index } = place;
  if (shape.kind !== "number") return place;
  const { variable, storage, key, instances } = shape;
  // At the top level no function has run yet, so even what is assigned later has its first value.
  const isKnown = storage === "constant" || (storage === "plain" && scope.isTopLevel);
  const first = isKnown ? instances[constantOf(index) ?? -1] : undefined;
  if (first?.kind === "number") return first.value;
  const value =
    variable.kind === "global" ? access(Op.GetGlobal, variable) : access(Op.Load, variable, index);
  return storage === "typed" ? value : within(scope.pass.ranges.of(key), value);
}

function noteAssignment({ pass }: Scope, { storage, key }: Leaf, value: Expression): Expression {
  if (storage === "typed") return value;
  pass.assigned.add(key);
  return pass.ranges.put(key, value);
}

/** `change` gives the new value. It may ask once for the old one, which it must evaluate first. */
export function write(
  scope: Scope,
  node: Span,
  place: Reference,
  change: (old: () => Expression) => Expression,
): Expression {
  const { shape } = place;
  let { index } = place;
  if (shape.kind !== "number")
    return scope.fail(
      node,
      `${describeShape(shape)}, and cannot be replaced by another; assign its ${shape.kind === "list" ? "elements" : "fields"} one by one`,
    );
  const value = change(() => {
    if (index.op === Op.Const || index.op === Op.Get) return read(scope, place) as Expression;
    const slot = scope.newSlot();
    index = setLocal(slot, index);
    return read(scope, referenceTo(shape, getLocal(slot))) as Expression;
  });
  noteAssignment(scope, shape, value);
  const { variable } = shape;
  return variable.kind === "global"
    ? access(Op.SetGlobal, variable, value)
    : access(Op.Store, variable, index, value);
}

export function lengthOf({ shape: { length, lengths }, index }: Reference & { shape: List }): Expression {
  if (!lengths)
    return index.op === Op.Get
      ? constant(length)
      : within(Range.Small, operation(Op.Then, index, constant(length)));
  const known = lengths.initial[constantOf(index) ?? -1];
  return known === undefined ? within(Range.Small, access(Op.Load, lengths, index)) : constant(known);
}

export function fieldPlace(scope: Scope, node: Span, owner: Value, name: string): Reference {
  const { shape, index } = requireReference(scope, node, owner);
  if (shape.kind !== "record") {
    const advice =
      name === "length"
        ? "its length is fixed, so count what is in use in a variable"
        : `choose an element first, as in array[index].${name}`;
    return scope.fail(node, `${describeShape(shape)}; ${advice}`);
  }
  const field = shape.fields.get(name);
  return field
    ? referenceTo(field, index)
    : scope.fail(node, `"${shape.path}" has no field "${name}"; ${choices(shape.fields.keys())}`);
}

export function fieldOf(scope: Scope, node: Span, owner: Value, name: string): Value {
  if (name === "length" && isReference(owner) && owner.shape.kind === "list")
    return lengthOf(requireList(scope, node, owner));
  return read(scope, fieldPlace(scope, node, owner, name));
}

/** The element at an index that is known to be inside the row. */
export function uncheckedElement({ shape, index }: Reference & { shape: List }, at: Expression): Reference {
  const start = operation(Op.Mul, index, constant(shape.length));
  return referenceTo(shape.element, constantOf(start) === 0 ? at : operation(Op.Add, start, at));
}

export function elementPlace(scope: Scope, node: Span, owner: Value, at: Expression): Reference {
  const list = requireList(scope, node, owner);
  const { bounds, lengths } = list.shape;
  const [known, length] = [constantOf(at), lengths ? constantOf(lengthOf(list)) : list.shape.length];
  if (!bounds || (known !== null && length !== null && known >= 0 && known < length))
    return uncheckedElement(list, at);
  if (!lengths) {
    const check = (held: Expression): Expression => operation(Op.Then, access(Op.Load, bounds, held), held);
    return uncheckedElement(list, at.op === Op.Get ? check(at) : holding(scope, [at], check));
  }
  // The bounds of rows that differ are empty, so reading them is the fault.
  const index = holding(scope, [list.index, at], (row, held) => {
    const heldList = { ...list, index: row };
    const isInside = operation(
      Op.And,
      operation(Op.Ge, held, ZERO),
      operation(Op.Lt, held, lengthOf(heldList)),
    );
    return operation(
      Op.Choose,
      isInside,
      uncheckedElement(heldList, held).index,
      access(Op.Load, bounds, held),
    );
  });
  return referenceTo(list.shape.element, index);
}

export function elementOf(scope: Scope, node: Span, owner: Value, at: Expression): Value {
  return read(scope, elementPlace(scope, node, owner, at));
}

/** `list.fill(value, start, end)`, of which the last two may be left out. */
export function fill(
  scope: Scope,
  node: Span,
  list: Reference & { shape: List },
  [value, ...given]: Expression[],
): Expression {
  const { element, isIndexed, length } = list.shape;
  if (element.kind !== "number")
    return scope.fail(node, `${describeShape(element)}, and fill takes a number; write a for loop`);
  noteAssignment(scope, element, value);
  // The machine would count a large bound from the array's end, as it does a negative one.
  const bounds = given.map((bound) =>
    exceedsSigned(bound) ? arithmetic(scope, node, Op.Min, bound, constant(length)) : bound,
  );
  const [start = ZERO, end = constant(length)] = bounds;
  if (!isIndexed) return access(Op.Fill, element.variable, value, start, end);
  return holding(scope, [list.index, value, start, end], (index, heldValue, ...heldBounds) => {
    const row = { ...list, index };
    const inRow = heldBounds.map((bound) => {
      const fromEnd = operation(Op.Max, operation(Op.Add, lengthOf(row), bound), ZERO);
      const at = operation(
        Op.Choose,
        operation(Op.Lt, bound, ZERO),
        fromEnd,
        operation(Op.Min, bound, lengthOf(row)),
      );
      return uncheckedElement(row, at).index;
    });
    return access(Op.Fill, element.variable, heldValue, ...inRow);
  });
}

/** The index of `value`, which must be a part of the same array as `shape`, since only the index can vary. */
export function indexWithin(
  scope: Scope,
  node: Span,
  shape: Shape,
  value: Value,
  advice: string,
): Expression {
  if (!isReference(value) && value.isUnknown) throw new Abandoned();
  if (isReference(value) && shape.isIndexed && value.shape.key === shape.key) return value.index;
  const other = isReference(value) ? `"${value.shape.path}"` : "a number";
  return scope.fail(
    node,
    `"${shape.path}" and ${other} are not elements of one array, so the compiler cannot follow which is meant; ${advice}`,
  );
}

/** `===` and `!==`, with a reference on either side. */
export function compareReferences(scope: Scope, node: Span, op: Op, left: Value, right: Value): Expression {
  const { shape } = [left, right].find(isReference)!;
  const advice = "compare their indexes or their fields";
  const [a, b] = [left, right].map((side) => indexWithin(scope, node, shape, side, advice));
  if (shape.isCopy)
    scope.fail(
      node,
      `"${shape.path}" is a copy, so the compiler cannot tell which are one object; ${advice}`,
    );
  return operation(op, a, b);
}
