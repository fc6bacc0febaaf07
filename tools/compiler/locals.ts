/** Gives a function's variables their first values: `const x = ...`, `const { x, y } = bats[i]`, `const [a, b] = row`. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { fieldName } from "./data/literals.ts";
import { elementOf, fieldOf } from "./data/references.ts";
import { isReference, type Reference, type Value } from "./data/shapes.ts";
import {
  constant,
  constantOf,
  dependsOnUnknown,
  type Expression,
  getLocal,
  setLocal,
  type Statement,
  unknown,
} from "./ir.ts";
import type { Scope } from "./scope.ts";

/** The names that a declaration's pattern declares. */
export function namesIn(pattern: Tree.Node | null): Tree.BindingIdentifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern as Tree.BindingIdentifier];
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => namesIn(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function store(scope: Scope, value: Expression, out: Statement[]): number {
  const slot = scope.newSlot();
  out.push({ op: Op.Drop, value: setLocal(slot, value) });
  return slot;
}

/** The same reference, with an index that has been worked out and can be read any number of times. */
export function steadied<R extends Reference>(scope: Scope, reference: R, out: Statement[]): R {
  const { index } = reference;
  if (index.op === Op.Const || index.isSteady) return reference;
  return { ...reference, index: { ...getLocal(store(scope, index, out)), isSteady: true } };
}

function bindName(
  scope: Scope,
  id: Tree.BindingIdentifier,
  value: Value,
  readOnly: boolean,
  out: Statement[],
): void {
  const key = scope.source.keyOf(id);
  if (isReference(value)) {
    const { shape, index } = value;
    if (readOnly || !shape.isIndexed) return scope.declare(id.name, steadied(scope, value, out));
    return scope.declare(id.name, { kind: "local", slot: store(scope, index, out), readOnly, key, shape });
  }
  if (value.isUnknown || (readOnly && dependsOnUnknown(value))) {
    out.push({ op: Op.Drop, value });
    scope.declare(id.name, { kind: "unknown" });
  } else if (readOnly && constantOf(value) !== null) scope.declare(id.name, { kind: "constant", value });
  else
    scope.declare(id.name, {
      kind: "local",
      slot: store(scope, scope.pass.ranges.put(key, value), out),
      readOnly,
      key,
    });
}

/** Declares the pattern's names, and adds the code for that to `out`. */
export function bind(
  scope: Scope,
  pattern: Tree.Node,
  value: Value,
  readOnly: boolean,
  out: Statement[],
): void {
  if (pattern.type === "Identifier")
    return bindName(scope, pattern as Tree.BindingIdentifier, value, readOnly, out);
  const isBound = scope.attempt(() => {
    const whole = isReference(value) ? steadied(scope, value, out) : value;
    const bindPart = (inner: Tree.Node, part: () => Value): void =>
      bind(scope, inner, scope.locatedValue(inner, scope.attempt(part) ?? unknown()), readOnly, out);
    if (pattern.type === "ObjectPattern") {
      for (const part of pattern.properties) {
        if (part.type !== "Property") return scope.unsupported(part);
        bindPart(part.value, () =>
          fieldOf(scope, isReference(whole) ? part : pattern, whole, fieldName(scope, part)),
        );
      }
    } else if (pattern.type === "ArrayPattern") {
      pattern.elements.forEach(
        (part, at) => part && bindPart(part, () => elementOf(scope, pattern, whole, constant(at))),
      );
    } else scope.unsupported(pattern);
    return true;
  });
  if (!isBound) for (const { name } of namesIn(pattern)) scope.declare(name, { kind: "unknown" });
}
