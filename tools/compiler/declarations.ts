/** Compiles what stands at the top of a module: constants, globals, arrays, enums and functions. */
import type * as Tree from "oxc-parser";
import { ARRAY_TYPES, type ArrayType, DEVICES, LIMITS, TYPE_NAMES } from "../../vm/program.ts";
import { Op } from "../../vm/opcodes.ts";
import { arithmetic } from "./arithmetic.ts";
import { compileConstant, withoutTypes } from "./expressions.ts";
import { FONT_TABLES } from "./font-tables.ts";
import { type ArrayVariable, constant, type Declared, type Expression, type Routine } from "./ir.ts";
import { Range, rangeOf } from "./ranges.ts";
import { type Binding, INTRINSICS, type ModuleScope, Scope } from "./scope.ts";
import { BodyCompiler } from "./statements.ts";

function elementsOf(scope: Scope, { elements, ...span }: Tree.ArrayExpression): Expression[] {
  return elements.map((element) =>
    compileConstant(scope, element ?? scope.fail(span, "this table has a hole")),
  );
}

function constantTable(declared: Declared, elements: Expression[]): ArrayVariable {
  const initial = elements.map(({ operand }) => operand);
  const holdsAll = (type: ArrayType): boolean =>
    new ARRAY_TYPES[type](initial).every((value, at) => value === initial[at]);
  return {
    kind: "array",
    ...declared,
    range: elements.reduce((range, element) => range | rangeOf(element), Range.Small),
    type: TYPE_NAMES.find(holdsAll)!,
    length: initial.length,
    initial,
    readOnly: true,
  };
}

function typedArray(scope: Scope, declared: Declared, node: Tree.NewExpression): ArrayVariable {
  const { callee, arguments: given } = node;
  const type = TYPE_NAMES.find((candidate) => callee.type === "Identifier" && callee.name === candidate);
  if (!type || given.length !== 1)
    scope.fail(node, `new takes one of ${TYPE_NAMES.join(", ")}, and a length or a list`);
  const initial =
    given[0].type === "ArrayExpression" ? elementsOf(scope, given[0]).map(({ operand }) => operand) : [];
  const length =
    given[0].type === "ArrayExpression" ? initial.length : compileConstant(scope, given[0]).operand;
  if (length < 0 || length > LIMITS.ramBytes)
    scope.fail(given[0], `a length must be 0 to ${LIMITS.ramBytes}`);
  return { kind: "array", ...declared, type, length, initial, readOnly: false };
}

export function defineVariable(
  scope: Scope,
  id: Tree.BindingIdentifier,
  isConstant: boolean,
  init: Tree.Node | null,
): Binding {
  const declared = { name: id.name, source: scope.module.source, node: id };
  const value = init && withoutTypes(init);
  if (value?.type === "ArrayExpression" || value?.type === "NewExpression") {
    if (!isConstant) scope.fail(value, "an array must be declared with const");
    return value.type === "NewExpression"
      ? typedArray(scope, declared, value)
      : constantTable(declared, elementsOf(scope, value));
  }
  const initial = value ? compileConstant(scope, value) : constant(0);
  if (isConstant) return { kind: "constant", value: initial };
  return { kind: "global", ...declared, initial: scope.module.ranges.put(id, initial).operand };
}

/** A `declare` names something that the console provides. */
export function defineBuiltIn(scope: Scope, name: string, node: Tree.Span): Binding {
  const intrinsic = INTRINSICS.find((candidate) => candidate === name);
  if (intrinsic) return { kind: "intrinsic", name: intrinsic };
  const { source } = scope.module;
  const type = source.isConsole && FONT_TABLES.get(name)?.type;
  if (type)
    return {
      kind: "array",
      name,
      source,
      node,
      type,
      length: 0,
      initial: [],
      readOnly: true,
      isFontTable: true,
    };
  const device = DEVICES.findIndex((array) => array.name === name);
  if (device < 0) scope.fail(node, `the console provides nothing called "${name}"`);
  return { kind: "array", ...DEVICES[device], source, node, readOnly: false, device };
}

export function defineEnum(scope: Scope, node: Tree.TSEnumDeclaration): Binding {
  const members = new Map<string, Expression>();
  scope.declare(node.id.name, { kind: "enum", members });
  let value = constant(-1);
  for (const { id, initializer } of node.body.members) {
    if (id.type !== "Identifier") return scope.unsupported(id);
    value = initializer
      ? compileConstant(scope, initializer)
      : arithmetic(scope, id, Op.Add, value, constant(1));
    members.set(id.name, value);
    scope.declare(id.name, { kind: "constant", value });
  }
  return { kind: "enum", members };
}

function parameterName(parameter: Tree.ParamPattern): Tree.ParamPattern {
  return parameter.type === "AssignmentPattern" ? parameter.left : parameter;
}

export function defineFunction(scope: Scope, name: string, node: Tree.Function): Routine {
  if (node.async || node.generator)
    scope.fail(node, "async functions and generators are not in the rules language");
  // A default that names a parameter must not find a constant of that name instead.
  for (const id of node.params.map(parameterName))
    if (id.type === "Identifier")
      scope.declare(id.name, { kind: "local", slot: 0, readOnly: false, node: id });
  return {
    kind: "function",
    name,
    source: scope.module.source,
    node: node.id ?? node,
    parameters: node.params.map(parameterName),
    defaults: node.params.map((parameter) =>
      parameter.type === "AssignmentPattern" ? compileConstant(scope, parameter.right) : null,
    ),
    returnsBoolean: node.returnType?.typeAnnotation.type === "TSBooleanKeyword",
    locals: 0,
    body: [],
  };
}

/** Comes after every definition, so that functions may call one another in any order. */
export function compileBody(module: ModuleScope, routine: Routine, node: Tree.Function): void {
  const scope: Scope = new Scope(module, routine.name);
  for (const id of node.params.map(parameterName)) {
    if (id.type !== "Identifier") scope.unsupported(id);
    if (id.optional) scope.fail(id, "give an optional parameter a default value");
    scope.declare(id.name, { kind: "local", slot: scope.newSlot(), readOnly: false, node: id });
  }
  routine.body = new BodyCompiler(scope, routine).sequence(node.body!.body);
  routine.locals = scope.locals;
}
