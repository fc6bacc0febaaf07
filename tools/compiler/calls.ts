/** Compiles calls: of a game's functions, of `Math`, of `fill`, and of the console's intrinsics. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { LIMITS } from "../../vm/program.ts";
import { arithmetic, readable } from "./arithmetic.ts";
import { compileDivision, compileExpression, writableArray } from "./expressions.ts";
import { access, constant, type Expression, operation } from "./ir.ts";
import { exceedsSigned, within } from "./ranges.ts";
import type { INTRINSICS, Scope } from "./scope.ts";

/** The arguments, with defaults for those left out. A null default means that it must be given. */
function compileArguments(
  scope: Scope,
  node: Tree.CallExpression,
  defaults: (Expression | null)[],
): Expression[] {
  const given = node.arguments.length;
  if (given > defaults.length || defaults.slice(given).includes(null)) {
    scope.fail(
      node,
      `this call needs ${defaults.length} argument${defaults.length === 1 ? "" : "s"}, not ${given}`,
    );
  }
  return defaults.map((fallback, at) =>
    at < given ? compileExpression(scope, node.arguments[at]) : fallback!,
  );
}

function compileMath(scope: Scope, node: Tree.CallExpression, name: string): Expression {
  const count = node.arguments.length;
  if (name === "floor" || name === "trunc") {
    const division =
      count === 1 && compileDivision(scope, node.arguments[0], name === "floor" ? Op.FloorDiv : Op.Div);
    return division || compileArguments(scope, node, [null])[0];
  }
  if (name === "abs") {
    const value = readable(scope, node, compileArguments(scope, node, [null])[0]);
    return exceedsSigned(value) ? value : operation(Op.Abs, value);
  }
  if (name === "imul") return operation(Op.Mul, ...compileArguments(scope, node, [null, null]));
  if (name !== "min" && name !== "max") {
    scope.fail(node, "of Math, only abs, min, max, floor, trunc and imul are in the rules language");
  }
  const values = compileArguments(scope, node, Array<null>(Math.max(count, 1)).fill(null));
  return values.reduce((best, value) =>
    arithmetic(scope, node, name === "min" ? Op.Min : Op.Max, best, value),
  );
}

function compileIntrinsic(
  scope: Scope,
  node: Tree.CallExpression,
  name: (typeof INTRINSICS)[number],
): Expression {
  if (name === "levelByte") return access(Op.Level, undefined, ...compileArguments(scope, node, [null]));
  if (name === "trace") scope.fail(node, "trace must be a statement of its own");
  const [argument, extra] = node.arguments;
  if (extra || argument?.type !== "Literal" || typeof argument.value !== "string") {
    return scope.fail(node, `${name} takes one string, written out in place`);
  }
  const { value } = argument;
  const { art, sounds, tunes, texts } = scope.module.assets;
  if (name === "text") {
    if (!texts.includes(value) && texts.push(value) > LIMITS.names)
      scope.fail(argument, `a game can have at most ${LIMITS.names - 1} different texts`);
    return constant(texts.indexOf(value));
  }
  if (name === "char") {
    return /^[ -~]$/.test(value)
      ? constant(value.charCodeAt(0))
      : scope.fail(argument, "char takes one ASCII character");
  }
  if (name === "tune") {
    // The music file's letter case does not matter, so nor does this.
    const index = tunes.indexOf(value.toLowerCase());
    if (index < 0)
      scope.fail(argument, `there is no tune "${value}"; there are: ${tunes.join(", ") || "none"}`);
    return constant(index + 1);
  }
  const known = name === "sound" ? sounds : art.pictureNames();
  if (!known.includes(value))
    scope.fail(argument, `there is no ${name} "${value}"; there are: ${known.join(", ")}`);
  return constant(name === "sound" ? sounds.indexOf(value) : art.picture(value));
}

export function compileCall(scope: Scope, node: Tree.CallExpression): Expression {
  const { callee } = node;
  if (callee.type === "MemberExpression" && !callee.computed && callee.object.type === "Identifier") {
    if (callee.object.name === "Math" && !scope.find("Math"))
      return compileMath(scope, node, callee.property.name);
    const array = writableArray(scope, callee.object);
    if (callee.property.name !== "fill")
      scope.fail(callee.property, "fill is the only method in the rules language");
    const length = constant(array.length);
    const [value, ...bounds] = compileArguments(scope, node, [null, constant(0), length]);
    // The machine would count a large bound from the array's end, as it does a negative one.
    const [start, end] = bounds.map((bound) =>
      exceedsSigned(bound) ? arithmetic(scope, node, Op.Min, bound, length) : bound,
    );
    return access(Op.Fill, array, value, start, end);
  }
  const binding = callee.type === "Identifier" ? scope.resolve(callee) : null;
  if (binding?.kind === "intrinsic") return compileIntrinsic(scope, node, binding.name);
  if (binding?.kind !== "function") return scope.fail(callee, "this is not the name of a function");
  const { ranges } = scope.module;
  const given = compileArguments(scope, node, binding.defaults);
  given.forEach((value, at) => ranges.put(binding.parameters[at], value));
  return within(ranges.of(binding.node), access(Op.Call, binding, ...given));
}
