/** Works out the first value of an array or an object: `[...]`, `{...}`, `new Uint8Array(n)`, `Array.from`, `records`. */
import type * as Tree from "oxc-parser";
import { type ArrayType, LIMITS, TYPE_NAMES } from "../../../vm/program.ts";
import { compileConstant, compileValue, requireConstant, withoutTypes } from "../expressions.ts";
import { constant } from "../ir.ts";
import type { Scope } from "../scope.ts";
import { elementOf, fieldOf } from "./references.ts";
import { type Datum, isReference, requireRoom, type Value } from "./shapes.ts";

const MAX_DEPTH = 8;
/** How often the callbacks of `Array.from` that take the index are worked out, in a whole game. */
const MAX_CALLBACKS = 1 << 18;

const TYPES = TYPE_NAMES.join(", ");

function isGlobal(scope: Scope, node: Tree.Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name && !scope.find(name);
}

/** What `node` calls a method on, if that is the method's name. */
function receiverOf(node: Tree.Node, method: string): Tree.Node | undefined {
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  const isCall = callee?.type === "MemberExpression" && !callee.computed && callee.property.name === method;
  return isCall ? callee.object : undefined;
}

function typeNamed(scope: Scope, node: Tree.Node): ArrayType | undefined {
  return TYPE_NAMES.find((name) => isGlobal(scope, node, name));
}

function lengthOf(scope: Scope, node: Tree.Node): number {
  const { operand } = compileConstant(scope, node);
  if (operand < 0 || operand > LIMITS.ramBytes)
    scope.fail(node, `this length is ${operand}; write one from 0 to ${LIMITS.ramBytes}`);
  return operand;
}

function numberDatum(node: Tree.Span, value: number, type?: ArrayType): Datum {
  return { kind: "number", node, size: 1, depth: 0, value: constant(value), type };
}

/** The size and depth of what has these parts. Even an empty one counts, as it takes time to lay out. */
function measure(scope: Scope, node: Tree.Span, parts: Datum[]): Pick<Datum, "node" | "size" | "depth"> {
  const size = parts.reduce((sum, part) => sum + part.size, 0);
  const depth = 1 + parts.reduce((most, part) => Math.max(most, part.depth), 0);
  if (depth > MAX_DEPTH)
    scope.fail(node, `arrays and objects nest at most ${MAX_DEPTH} deep; split this one up`);
  requireRoom(scope, node, size);
  return { node, size: Math.max(size, 1), depth };
}

function list(scope: Scope, node: Tree.Span, items: Datum[]): Datum {
  return { kind: "list", ...measure(scope, node, items), items };
}

function record(scope: Scope, node: Tree.Span, fields: Map<string, Datum>): Datum {
  return { kind: "record", ...measure(scope, node, [...fields.values()]), fields };
}

function repeated(scope: Scope, node: Tree.Span, length: number, item: Datum): Datum {
  requireRoom(scope, node, length * item.size);
  return list(scope, node, Array<Datum>(length).fill(item));
}

/** An array or object that is named inside another is the same one in JavaScript, which `sharedWith` notes. */
function datumFrom(scope: Scope, node: Tree.Node, value: Value): Datum {
  const advice = "declare the array or object at the top level, and assign its parts in a function";
  if (!isReference(value))
    return { kind: "number", node, size: 1, depth: 0, value: requireConstant(scope, node, value, advice) };
  const { shape, index } = value;
  const original = shape.instances[requireConstant(scope, node, index, advice).operand];
  if (!original && shape.isIndexed)
    scope.fail(node, "this index is outside its array; write one that is inside");
  if (!original)
    scope.fail(
      node,
      `"${shape.path}" cannot be put inside another array or object, where it would have two names; write its new ...Array(...) here, or pass it to a function`,
    );
  return { ...original, node, sharedWith: shape };
}

/** The parts of what `...` spreads, which are copies only at the top. */
function spread(scope: Scope, node: Tree.SpreadElement, kind: "list" | "record"): [string, Datum][] {
  const value = compileValue(scope, node.argument);
  const whole = datumFrom(scope, node, value);
  const part = (of: Value): Datum => datumFrom(scope, node, of);
  if (whole.kind === "record" && kind === "record")
    return [...whole.fields.keys()].map((name) => [name, part(fieldOf(scope, node, value, name))]);
  if (whole.kind === "list" && kind === "list")
    return whole.items.map((_, at) => ["", part(elementOf(scope, node, value, constant(at)))]);
  return scope.fail(
    node,
    "this cannot be spread here; spread an array into an array, or an object into an object",
  );
}

function itemsOf(scope: Scope, node: Tree.ArrayExpression): Datum[] {
  let size = 0;
  return scope
    .every(node.elements, (element) => {
      if (!element) return scope.fail(node, "this table has a hole; write 0 in it");
      if (element.type !== "SpreadElement") return [datumOf(scope, element)];
      const items = spread(scope, element, "list").map(([, item]) => item);
      requireRoom(scope, node, (size += items.length));
      return items;
    })
    .flat();
}

export function fieldName(scope: Scope, { key, computed }: { key: Tree.Node; computed?: boolean }): string {
  const name = key.type === "Identifier" ? key.name : key.type === "Literal" ? String(key.value) : "";
  if (computed || !/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name) || name === "__proto__")
    scope.fail(key, "a field needs a plain name; to look something up by a number, write an array");
  return name;
}

function fieldsOf(scope: Scope, node: Tree.ObjectExpression, read: (value: Tree.Node) => Datum): Datum {
  const fields = scope.every(node.properties, (property): [string, Datum][] =>
    property.type === "SpreadElement"
      ? spread(scope, property, "record")
      : [[fieldName(scope, property), read(property.value)]],
  );
  return record(scope, node, new Map(fields.flat()));
}

export interface TypedArray {
  type: ArrayType;
  length: number;
  initial: number[];
}

export function typedArrayOf(scope: Scope, node: Tree.NewExpression): TypedArray {
  const type = typeNamed(scope, node.callee);
  if (!type || node.arguments.length !== 1)
    scope.fail(
      node,
      `new takes one of ${TYPES}, and a length or a list; for records, write Array.from({ length: 8 }, () => ({ x: 0 }))`,
    );
  const [given] = node.arguments;
  if (given.type !== "ArrayExpression") return { type, length: lengthOf(scope, given), initial: [] };
  const initial = itemsOf(scope, given).map((item) =>
    item.kind === "number"
      ? item.value.operand
      : scope.fail(item.node, "a typed array holds numbers; write a plain [...] for rows or records"),
  );
  return { type, length: initial.length, initial };
}

function typedList(scope: Scope, node: Tree.NewExpression): Datum {
  const { type, length, initial } = typedArrayOf(scope, node);
  if (initial.length === 0) return repeated(scope, node, length, numberDatum(node, 0, type));
  return list(
    scope,
    node,
    initial.map((value) => numberDatum(node, value, type)),
  );
}

/** `Array.from({ length }, (_, index) => item)` */
function generated(scope: Scope, node: Tree.CallExpression): Datum {
  const [options, callback, extra] = node.arguments;
  const [option, other] = options?.type === "ObjectExpression" ? options.properties : [];
  if (
    option?.type !== "Property" ||
    other ||
    fieldName(scope, option) !== "length" ||
    callback?.type !== "ArrowFunctionExpression" ||
    !callback.expression ||
    callback.async ||
    extra ||
    callback.params.length > 2
  )
    return scope.fail(
      node,
      "Array.from has one form here; write Array.from({ length: 8 }, (_, index) => value)",
    );
  const length = lengthOf(scope, option.value);
  const [unused, index] = callback.params.map((id) =>
    id.type === "Identifier" ? id.name : scope.unsupported(id),
  );
  const itemAt = (at: number): Datum =>
    scope.block(() => {
      if (unused)
        scope.declare(unused, {
          kind: "unusable",
          reason: "is undefined; the index is the second parameter",
        });
      if (index) scope.declare(index, { kind: "constant", value: constant(at) });
      return datumOf(scope, callback.body);
    });
  if (!index) return repeated(scope, node, length, itemAt(0));
  if ((scope.pass.callbacks += length) > MAX_CALLBACKS)
    scope.source.abort(
      node,
      `Array.from can work out at most ${MAX_CALLBACKS} elements by their index; fill this one in boot`,
    );
  let size = 0;
  const items = Array.from({ length }, (_, at) => {
    const item = itemAt(at);
    requireRoom(scope, node, (size += item.size));
    return item;
  });
  return list(scope, node, items);
}

/** `new Array(length).fill(number)` */
function filled(
  scope: Scope,
  node: Tree.CallExpression,
  made: Tree.CallExpression | Tree.NewExpression,
): Datum {
  if (made.arguments.length !== 1 || node.arguments.length !== 1)
    scope.fail(node, "fill has one form here; write new Array(8).fill(0)");
  const item = datumOf(scope, node.arguments[0]);
  if (item.kind !== "number")
    scope.fail(
      item.node,
      "fill would make every element the same object; write Array.from({ length: 8 }, () => value)",
    );
  return repeated(scope, node, lengthOf(scope, made.arguments[0]), item);
}

/** `records(length, { field: Uint8Array })` */
function packedRecords(scope: Scope, node: Tree.CallExpression): Datum {
  const [length, fields, extra] = node.arguments;
  if (
    fields?.type !== "ObjectExpression" ||
    extra ||
    fields.properties.some(({ type }) => type !== "Property")
  )
    return scope.fail(node, "records takes a length and the fields; write records(8, { x: Uint8Array })");
  const item = fieldsOf(scope, fields, (value) =>
    numberDatum(
      value,
      0,
      typeNamed(scope, value) ?? scope.fail(value, `this is no type of array; write one of ${TYPES}`),
    ),
  );
  return repeated(scope, node, lengthOf(scope, length), item);
}

/** Undefined if `node` does not make an array or an object. */
export function literalOf(scope: Scope, node: Tree.Node): Datum | undefined {
  if (node.type === "ArrayExpression") return list(scope, node, itemsOf(scope, node));
  if (node.type === "ObjectExpression") return fieldsOf(scope, node, (value) => datumOf(scope, value));
  if (node.type === "NewExpression") return typedList(scope, node);
  if (node.type !== "CallExpression") return undefined;
  const [maker, made] = [receiverOf(node, "from"), receiverOf(node, "fill")];
  if (maker && isGlobal(scope, maker, "Array")) return generated(scope, node);
  const isMade = made?.type === "NewExpression" || made?.type === "CallExpression";
  if (isMade && isGlobal(scope, made.callee, "Array")) return filled(scope, node, made);
  const called = node.callee.type === "Identifier" ? scope.find(node.callee.name) : undefined;
  return called?.kind === "intrinsic" && called.name === "records" ? packedRecords(scope, node) : undefined;
}

function datumOf(scope: Scope, node: Tree.Node): Datum {
  return literalOf(scope, withoutTypes(node)) ?? datumFrom(scope, node, compileValue(scope, node));
}
