/** Compiles calls: of a game's functions, of `Math`, of `fill`, and of the console's intrinsics. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { LIMITS } from "../../vm/program.ts";
import { choices, lacksMath, lacksMethod } from "./advice.ts";
import { arithmetic, readable } from "./arithmetic.ts";
import { fill, requireList } from "./data/references.ts";
import { isReference } from "./data/shapes.ts";
import { compileDivision, compileExpression, compileValue } from "./expressions.ts";
import type { Argument, GameFunction } from "./functions.ts";
import { access, constant, type Expression, operation, unknown } from "./ir.ts";
import { exceedsSigned, within } from "./ranges.ts";
import type { INTRINSICS, Scope } from "./scope.ts";

function requireCount(scope: Scope, node: Tree.CallExpression, least: number, most: number): void {
  const given = node.arguments.length;
  const spread = node.arguments.find(({ type }) => type === "SpreadElement");
  if (spread) scope.unsupported(spread);
  if (given >= least && given <= most) return;
  const needed = given < least ? least : most;
  const advice = given < least ? "add what is missing" : "leave out the rest";
  scope.fail(node, `this call needs ${needed} argument${needed === 1 ? "" : "s"}, not ${given}; ${advice}`);
}

/** The arguments of something that takes only numbers. */
function compileArguments(
  scope: Scope,
  node: Tree.CallExpression,
  least: number,
  most: number = least,
): Expression[] {
  const values = node.arguments.map((argument) => compileExpression(scope, argument));
  requireCount(scope, node, least, most);
  return values;
}

function compileMath(scope: Scope, node: Tree.CallExpression, name: string): Expression {
  const count = node.arguments.length;
  if (name === "floor" || name === "trunc") {
    const division =
      count === 1 && compileDivision(scope, node.arguments[0], name === "floor" ? Op.FloorDiv : Op.Div);
    return division || compileArguments(scope, node, 1)[0];
  }
  if (name === "abs") {
    const value = readable(scope, node, compileArguments(scope, node, 1)[0]);
    return exceedsSigned(value) ? value : operation(Op.Abs, value);
  }
  if (name === "imul") return operation(Op.Mul, ...compileArguments(scope, node, 2));
  if (name !== "min" && name !== "max") {
    scope.fail(node, lacksMath(name));
  }
  const values = compileArguments(scope, node, 1, Infinity);
  return values.reduce((best, value) =>
    arithmetic(scope, node, name === "min" ? Op.Min : Op.Max, best, value),
  );
}

function compileIntrinsic(
  scope: Scope,
  node: Tree.CallExpression,
  name: (typeof INTRINSICS)[number],
): Expression {
  if (name === "levelByte") return access(Op.Level, undefined, ...compileArguments(scope, node, 1));
  if (name === "trace") scope.fail(node, "trace gives no value; write it as a statement of its own");
  const [argument, extra] = node.arguments;
  if (extra || argument?.type !== "Literal" || typeof argument.value !== "string") {
    return scope.fail(
      node,
      `${name} takes one string, written out in place; to choose, write a ? ${name}("x") : ${name}("y"), or a table of such calls`,
    );
  }
  const { value } = argument;
  const { art, sounds, tunes, texts, textUses } = scope.pass.assets;
  if (name === "text") {
    if (!texts.includes(value) && texts.push(value) > LIMITS.names)
      scope.source.abort(
        argument,
        `a game can have at most ${LIMITS.names - 1} different texts; use some more than once`,
      );
    const number = texts.indexOf(value);
    textUses.set(node, { number, source: scope.source, isForPanel: false });
    return constant(number);
  }
  if (name === "char") {
    return /^[ -~]$/.test(value)
      ? constant(value.charCodeAt(0))
      : scope.fail(argument, 'char takes one ASCII character; write one, as in char("#")');
  }
  if (name === "tune") {
    // The music file's letter case does not matter, so nor does this.
    const index = tunes.indexOf(value.toLowerCase());
    if (index < 0) scope.fail(argument, `there is no tune "${value}"; ${choices(tunes)}`);
    return constant(index + 1);
  }
  const known = name === "sound" ? sounds : art.pictureNames();
  if (!known.includes(value)) scope.fail(argument, `there is no ${name} "${value}"; ${choices(known)}`);
  return constant(name === "sound" ? sounds.indexOf(value) : art.picture(value));
}

/** Finds the errors in the arguments of something unknown. It may be one of those that take strings. */
function compileUnknownCall(scope: Scope, node: Tree.CallExpression): Expression {
  for (const argument of node.arguments) if (argument.type !== "Literal") compileValue(scope, argument);
  return unknown();
}

function compileMethod(
  scope: Scope,
  node: Tree.CallExpression,
  object: Tree.Node,
  method: Tree.Span & { name: string },
): Expression {
  if (object.type === "Identifier" && object.name === "Math" && !scope.find("Math"))
    return compileMath(scope, node, method.name);
  const owner = compileValue(scope, object);
  if (!isReference(owner) && owner.isUnknown) return owner;
  if (method.name !== "fill") scope.fail(method, lacksMethod(method.name));
  return fill(scope, node, requireList(scope, object, owner), compileArguments(scope, node, 1, 3));
}

const PANEL_FUNCTIONS = ["showCounter", "showSlot", "lose", "refuseLevel"];

function notePanelText(scope: Scope, node: Tree.Node): void {
  if (node.type === "ConditionalExpression")
    for (const arm of [node.consequent, node.alternate]) notePanelText(scope, arm);
  const use = scope.pass.assets.textUses.get(node);
  if (use) use.isForPanel = true;
}

function compileFunctionCall(scope: Scope, node: Tree.CallExpression, called: GameFunction): Expression {
  const { parameters, defaults, source, key } = called;
  const { ranges, unknownResults } = scope.pass;
  const given = node.arguments.map((argument) => compileValue(scope, argument));
  if (source.isConsole && PANEL_FUNCTIONS.includes(called.name))
    for (const argument of node.arguments) notePanelText(scope, argument);
  requireCount(scope, node, defaults.lastIndexOf(null) + 1, defaults.length);
  const values = defaults.map((fallback, at) => given[at] ?? fallback!);
  const kinds = values.map((value): Argument =>
    isReference(value) ? value.shape : value.isUnknown ? "unknown" : "number",
  );
  const inputs = values.flatMap((value, at) => {
    if (!isReference(value)) return ranges.put(source.keyOf(parameters[at]), value);
    return value.shape.isIndexed ? value.index : [];
  });
  const call = within(ranges.of(key), access(Op.Call, called.copyFor(kinds), ...inputs));
  return unknownResults.has(key) ? { ...call, isUnknown: true } : call;
}

export function compileCall(scope: Scope, node: Tree.CallExpression): Expression {
  const { callee } = node;
  if (callee.type === "MemberExpression" && !callee.computed)
    return compileMethod(scope, node, callee.object, callee.property);
  const binding = callee.type === "Identifier" ? scope.resolve(callee) : null;
  if (binding?.kind === "unknown") return compileUnknownCall(scope, node);
  if (binding?.kind === "intrinsic") return compileIntrinsic(scope, node, binding.name);
  if (binding?.kind === "function") return compileFunctionCall(scope, node, binding);
  return scope.fail(
    callee,
    "this is not the name of a function; to choose one, keep a number and switch on it",
  );
}
