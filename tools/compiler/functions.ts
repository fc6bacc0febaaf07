/**
 * A game's functions. The machine passes only numbers, so a function is compiled once for each set of arrays or
 * objects that it is given, and a copy is passed just the index of an element.
 */
import type * as Tree from "oxc-parser";
import { referenceTo, type Shape } from "./data/shapes.ts";
import { compileConstant } from "./expressions.ts";
import { type Declared, type Expression, getLocal, type Routine, type Statement, unknown } from "./ir.ts";
import { bind, namesIn } from "./locals.ts";
import { type ModuleScope, Scope } from "./scope.ts";
import { BodyCompiler } from "./statements.ts";

const MAX_COPIES = 64;

/** What a parameter is given. In a function that nothing calls, that may be unknown. */
export type Argument = Shape | "number" | "unknown";

/** The names that are assigned anywhere under `node`, added to `names`. */
function assignedIn(node: unknown, names: Set<string>): Set<string> {
  if (typeof node !== "object" || node === null) return names;
  const tree = node as Tree.Node;
  const target =
    tree.type === "AssignmentExpression"
      ? tree.left
      : tree.type === "UpdateExpression"
        ? tree.argument
        : null;
  if (target && target.type !== "MemberExpression") identifiersIn(target, names);
  for (const key in node) assignedIn((node as Record<string, unknown>)[key], names);
  return names;
}

function identifiersIn(node: Tree.Node, names: Set<string>): void {
  if (node.type === "Identifier") names.add(node.name);
  else if ("expression" in node && typeof node.expression === "object") identifiersIn(node.expression, names);
}

export class GameFunction implements Declared {
  readonly kind = "function";
  readonly name: string;
  readonly key: string;
  readonly source: Declared["source"];
  readonly node: Tree.Span;
  readonly parameters: Tree.ParamPattern[];
  /** A default value for each parameter, or null if it must be given. */
  readonly defaults: (Expression | null)[];
  private readonly module: ModuleScope;
  private readonly tree: Tree.Function;
  private readonly copies = new Map<string, Routine>();
  private assigned?: Set<string>;

  constructor(module: ModuleScope, tree: Tree.Function) {
    this.module = module;
    this.tree = tree;
    this.name = tree.id!.name;
    this.node = tree.id!;
    this.source = module.source;
    this.key = this.source.keyOf(this.node);
    if (tree.async || tree.generator)
      this.source.fail(
        tree,
        "async functions and generators are not in the rules language; keep a counter, and go on in a later frame",
      );
    this.parameters = tree.params.map((parameter) =>
      parameter.type === "AssignmentPattern" ? parameter.left : parameter,
    );
    const scope = new Scope(module, this.name);
    // A default that names a parameter must not find a constant of that name instead.
    for (const id of this.parameters.flatMap(namesIn))
      scope.declare(id.name, { kind: "local", slot: 0, readOnly: false, key: this.source.keyOf(id) });
    this.defaults = tree.params.map((parameter) => {
      if (parameter.type === "AssignmentPattern")
        return (
          scope.attempt(() => compileConstant(scope, parameter.right, "pass the value in each call")) ??
          unknown()
        );
      if (parameter.type === "RestElement") scope.unsupported(parameter);
      if ("optional" in parameter && parameter.optional)
        scope.fail(parameter, "an optional parameter could be undefined; give it a default value");
      return null;
    });
  }

  /** Its body is compiled later, so that functions may call one another in any order. */
  copyFor(given: Argument[]): Routine {
    const isVague = given.includes("unknown");
    const signature = JSON.stringify(given.map((one) => (typeof one === "object" ? one.key : isVague)));
    const known = this.copies.get(signature);
    if (known) return known;
    if (this.copies.size === MAX_COPIES)
      this.source.fail(
        this.node,
        `"${this.name}" is given more than ${MAX_COPIES} different sets of arrays or objects, and each needs a copy of it; make them rows of one array`,
      );
    const paths = given.flatMap((one) => (typeof one === "object" ? one.path : []));
    const routine: Routine = {
      kind: "function",
      name: paths.length > 0 ? `${this.name}(${paths.join(", ")})` : this.name,
      key: this.key + signature,
      source: this.source,
      node: this.node,
      parameters: given.filter((one) => typeof one !== "object" || one.isIndexed).length,
      returnsBoolean: this.tree.returnType?.typeAnnotation.type === "TSBooleanKeyword",
      locals: 0,
      body: [],
    };
    this.copies.set(signature, routine);
    const settled = given.map((one, at) => (isVague && typeof one !== "object" ? this.guess(at) : one));
    this.module.pass.pending.push(() => this.source.bounded(this.tree, () => this.compile(routine, settled)));
    return routine;
  }

  /** Has it compiled even if nothing calls it, so that no error stays hidden. */
  check(): void {
    if (this.copies.size === 0) this.copyFor(this.parameters.map((_, at) => this.guess(at)));
  }

  private guess(at: number): Argument {
    const { typeAnnotation } = this.parameters[at] as { typeAnnotation?: Tree.TSTypeAnnotation | null };
    return /^TS(Number|Boolean)Keyword$/.test(typeAnnotation?.typeAnnotation.type ?? "")
      ? "number"
      : "unknown";
  }

  private compile(routine: Routine, given: Argument[]): void {
    const scope = new Scope(this.module, routine.name);
    const assigned = (this.assigned ??= assignedIn(this.tree.body, new Set()));
    const slots = given.map((one) => (typeof one !== "object" || one.isIndexed ? scope.newSlot() : -1));
    const start: Statement[] = [];
    this.parameters.forEach((pattern, at) => {
      const [one, slot] = [given[at], slots[at]];
      const shape = typeof one === "object" ? one : undefined;
      const readOnly = !namesIn(pattern).some(({ name }) => assigned.has(name));
      if (pattern.type === "Identifier" && one !== "unknown" && slot >= 0)
        return scope.declare(pattern.name, {
          kind: "local",
          slot,
          readOnly,
          key: this.source.keyOf(pattern),
          shape,
        });
      const value = shape
        ? referenceTo(shape, slot < 0 ? undefined : getLocal(slot))
        : one === "number"
          ? getLocal(slot)
          : unknown();
      bind(scope, pattern, value, readOnly, start);
    });
    routine.body = [...start, ...new BodyCompiler(scope, this.key).sequence(this.tree.body!.body)];
    routine.locals = scope.locals;
  }
}
