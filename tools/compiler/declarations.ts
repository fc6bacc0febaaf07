/** Compiles the values that stand at the top of a module: constants, globals, arrays, objects and enums. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { devicesOf } from "../../vm/program.ts";
import { arithmetic } from "./arithmetic.ts";
import { typedArrayOf } from "./data/literals.ts";
import { isReference, wholeArray } from "./data/shapes.ts";
import { compileConstant, compileValue, requireConstant, withoutTypes } from "./expressions.ts";
import { FONT_TABLES } from "./font-tables.ts";
import { constant, type Expression, unknown } from "./ir.ts";
import { type Binding, INTRINSICS, type Scope } from "./scope.ts";

export function defineVariable(
  scope: Scope,
  id: Tree.BindingIdentifier,
  isConstant: boolean,
  init: Tree.Node | null,
): Binding {
  const { source } = scope;
  const declared = { name: id.name, key: source.keyOf(id), source, node: id };
  const node = init ? withoutTypes(init) : id;
  const value =
    node.type === "NewExpression"
      ? wholeArray({ kind: "array", ...declared, ...typedArrayOf(scope, node) })
      : init
        ? compileValue(scope, init, id.name)
        : constant(0);
  const advice = "declare a variable with let, and assign it in boot";
  if (isReference(value)) {
    if (!isConstant)
      scope.fail(
        node,
        "an array or object at the top level cannot be replaced; declare it with const, or keep an index",
      );
    requireConstant(scope, node, value.index, "write an index that is a constant inside the array");
    return value;
  }
  const initial = requireConstant(scope, node, value, advice);
  if (isConstant) return { kind: "constant", value: initial };
  return { kind: "global", ...declared, initial: scope.pass.ranges.put(declared.key, initial).operand };
}

/** A `declare` names something that the console provides. */
export function defineBuiltIn(scope: Scope, name: string, node: Tree.Span): Binding {
  const intrinsic = INTRINSICS.find((candidate) => candidate === name);
  if (intrinsic) return { kind: "intrinsic", name: intrinsic };
  const { source } = scope;
  const { layers } = scope.pass.assets;
  if (name === "MAP_LAYERS") return { kind: "constant", value: constant(layers) };
  const declared = { kind: "array", name, key: name, source, node } as const;
  const type = source.isConsole && FONT_TABLES.get(name)?.type;
  if (type) return wholeArray({ ...declared, type, length: 0, initial: [], isFontTable: true });
  const devices = devicesOf({ layers });
  const device = devices.findIndex((array) => array.name === name);
  if (device < 0)
    scope.fail(node, `the console provides nothing called "${name}"; give it a value or a body`);
  return wholeArray({ ...declared, ...devices[device], device });
}

export function defineEnum(scope: Scope, node: Tree.TSEnumDeclaration): Binding {
  const members = new Map<string, Expression>();
  scope.declare(node.id.name, { kind: "enum", members });
  let value = constant(-1);
  for (const { id, initializer } of node.body.members) {
    if (id.type !== "Identifier")
      return scope.fail(id, "an enum member needs a plain name; leave out the quotes");
    value = initializer
      ? (scope.attempt(() => compileConstant(scope, initializer)) ?? unknown())
      : arithmetic(scope, id, Op.Add, value, constant(1));
    members.set(id.name, value);
    scope.declare(id.name, { kind: "constant", value });
  }
  return { kind: "enum", members };
}
