/** Compiles a function's statements to blocks, loops and branches. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { mayEqual, readable } from "./arithmetic.ts";
import { describeShape, lengthOf, read, requireList, uncheckedElement } from "./data/references.ts";
import { isReference, type Value } from "./data/shapes.ts";
import {
  compileCondition,
  compileConstant,
  compileExpression,
  compileUpdate,
  compileValue,
} from "./expressions.ts";
import {
  constant,
  type Expression,
  getLocal,
  ifThen,
  type Label,
  operation,
  setLocal,
  type Statement,
  unknown,
} from "./ir.ts";
import { bind, namesIn, steadied } from "./locals.ts";
import type { Scope } from "./scope.ts";
import { compileTrace, isTraceCall, onlyTraces } from "./trace.ts";

/** A statement that `break`, and perhaps `continue`, can leave. */
interface Exit {
  kind: "loop" | "switch" | "labelled";
  names: string[];
  end: Label;
  next: Label;
}

interface LoopParts {
  before?: Expression;
  body: () => Statement[];
  update?: Statement[];
  after?: Expression;
}

/** A switch whose cases span more than this becomes a chain of tests. */
const MAX_TABLE = 256;

const drop = (value: Expression): Statement => ({ op: Op.Drop, value });
const branch = (label: Label): Statement => ({ op: Op.Branch, label });

export class BodyCompiler {
  private readonly scope: Scope;
  private readonly functionKey: string;
  private readonly exits: Exit[] = [];
  private readonly usedLabels = new Set<Label>();

  constructor(scope: Scope, functionKey: string) {
    this.functionKey = functionKey;
    this.scope = scope;
  }

  sequence(nodes: Tree.Node[]): Statement[] {
    return this.scope.block(() => {
      this.hideUntilDeclared(nodes);
      return nodes.flatMap((node) => this.statement(node));
    });
  }

  /** A name belongs to its whole block, so an outer one must not show through before the declaration. */
  private hideUntilDeclared(nodes: Tree.Node[]): void {
    for (const node of nodes) {
      for (const { id } of node.type === "VariableDeclaration" ? node.declarations : []) {
        for (const { name } of namesIn(id))
          this.scope.declare(name, {
            kind: "unusable",
            reason: "is used before its declaration; move that up, or rename one of the two",
          });
      }
      // These are errors here, and their uses are no further ones.
      if (/^(Function|Class|TSEnum)Declaration$/.test(node.type) && "id" in node)
        for (const { name } of namesIn(node.id as Tree.Node)) this.scope.declare(name, { kind: "unknown" });
    }
  }

  private statement(node: Tree.Node, names: string[] = []): Statement[] {
    const { length } = this.exits;
    const compiled = this.scope.attempt(() => this.compile(node, names));
    this.exits.length = length;
    return compiled ?? [];
  }

  private compile(node: Tree.Node, names: string[]): Statement[] {
    const { scope } = this;
    const { assets } = scope.pass;
    if (!assets.isTracing && onlyTraces(scope, node)) {
      assets.hasLeftOutTraces = true;
      return [];
    }
    switch (node.type) {
      case "EmptyStatement":
      case "TSTypeAliasDeclaration":
      case "TSInterfaceDeclaration":
        return [];
      case "BlockStatement":
        return this.sequence(node.body);
      case "ExpressionStatement":
        return scope.block(() =>
          isTraceCall(scope, node.expression)
            ? [drop(compileTrace(scope, node.expression))]
            : this.effects(node.expression),
        );
      case "VariableDeclaration":
        return node.declarations.flatMap(({ id, init }) => {
          const name = id.type === "Identifier" ? id.name : undefined;
          return this.declare(node, id, init ? compileValue(scope, init, name) : constant(0));
        });
      case "ReturnStatement":
        return [{ op: Op.Return, value: node.argument ? this.result(node.argument) : constant(0) }];
      case "IfStatement": {
        const test = compileCondition(scope, node.test);
        return ifThen(
          test,
          this.statement(node.consequent),
          node.alternate ? this.statement(node.alternate) : [],
        );
      }
      case "WhileStatement":
        return this.loop(node, names, {
          before: compileCondition(scope, node.test),
          body: () => this.statement(node.body),
        });
      case "DoWhileStatement":
        return this.loop(node, names, {
          body: () => this.statement(node.body),
          after: compileCondition(scope, node.test),
        });
      case "ForStatement":
        return scope.block(() => this.countingLoop(node, names));
      case "ForOfStatement":
        return scope.block(() => this.arrayLoop(node, names));
      case "SwitchStatement":
        return scope.block(() => this.exitable("switch", names, ({ end }) => this.cases(node, end)));
      case "LabeledStatement": {
        const all = [...names, node.label.name];
        return this.exitable("labelled", all, () => this.statement(node.body, all));
      }
      case "BreakStatement":
      case "ContinueStatement":
        return [this.leave(node)];
      default:
        return scope.unsupported(node);
    }
  }

  /** An expression whose value nobody wants. */
  private effects(node: Tree.Node): Statement[] {
    if (node.type === "SequenceExpression") return node.expressions.flatMap((part) => this.effects(part));
    const { scope } = this;
    const value =
      node.type === "UpdateExpression"
        ? (scope.attempt(() => compileUpdate(scope, node, false)) ?? unknown())
        : compileValue(scope, node);
    return [drop(scope.located(node, isReference(value) ? value.index : value))];
  }

  private result(node: Tree.Node): Expression {
    const { scope, functionKey } = this;
    const { ranges, unknownResults, errors } = scope.pass;
    const isLiteral = /^(Object|Array)Expression$/.test(node.type);
    const value = isLiteral ? undefined : compileValue(scope, node);
    if (value && !isReference(value)) {
      if (value.isUnknown && !errors.isEmpty) unknownResults.add(functionKey);
      return ranges.put(functionKey, value);
    }
    unknownResults.add(functionKey);
    if (value)
      scope.fail(
        node,
        `${describeShape(value.shape)}, and a function can return only a number; return its index`,
      );
    return scope.fail(
      node,
      "a function can return only a number; take an object as a parameter, and assign its fields",
    );
  }

  private declare(node: Tree.VariableDeclaration, pattern: Tree.Node, value: Value): Statement[] {
    const { scope } = this;
    const statements: Statement[] = [];
    bind(scope, pattern, value, node.kind === "const", statements);
    if (node.kind !== "let" && node.kind !== "const")
      scope.attempt(() => scope.fail(node, `write let or const, not ${node.kind}`));
    return statements;
  }

  private labelled(label: Label, body: Statement[]): Statement[] {
    return this.usedLabels.has(label) ? [{ op: Op.Block, label, body }] : body;
  }

  private use(label: Label): Label {
    this.usedLabels.add(label);
    return label;
  }

  private exitable(kind: Exit["kind"], names: string[], compile: (exit: Exit) => Statement[]): Statement[] {
    const exit = { kind, names, end: Symbol(), next: Symbol() };
    this.exits.push(exit);
    const body = compile(exit);
    this.exits.pop();
    return this.labelled(exit.end, body);
  }

  /** The parser has checked that there is somewhere to go. */
  private leave(node: Tree.BreakStatement | Tree.ContinueStatement): Statement {
    const isBreak = node.type === "BreakStatement";
    const exit = this.exits.findLast(({ kind, names }) => {
      if (!isBreak && kind !== "loop") return false;
      return node.label ? names.includes(node.label.name) : kind !== "labelled";
    })!;
    return branch(this.use(isBreak ? exit.end : exit.next));
  }

  private loop(
    node: Tree.Span,
    names: string[],
    { before = constant(1), body, update = [], after = constant(1) }: LoopParts,
  ): Statement[] {
    return this.exitable("loop", names, ({ next }) => {
      const label = Symbol();
      const turn = [...this.labelled(next, body()), ...update, ...ifThen(after, [branch(label)])];
      return [{ op: Op.Loop, label, body: ifThen(before, turn), sites: this.scope.sitesOf(node) }];
    });
  }

  private countingLoop(node: Tree.ForStatement, names: string[]): Statement[] {
    const { init, test, update, body } = node;
    if (init) this.hideUntilDeclared([init]);
    const start =
      init?.type === "VariableDeclaration" ? this.statement(init) : init ? this.effects(init) : [];
    const loop = this.loop(node, names, {
      before: test ? compileCondition(this.scope, test) : undefined,
      update: update ? this.effects(update) : [],
      body: () => this.statement(body),
    });
    return [...start, ...loop];
  }

  private arrayLoop(node: Tree.ForOfStatement, names: string[]): Statement[] {
    const { scope } = this;
    const { left, right, body } = node;
    if (left.type !== "VariableDeclaration")
      return scope.fail(left, "this loop needs a variable of its own; write for (const name of array)");
    this.hideUntilDeclared([left]);
    const start: Statement[] = [];
    const list = scope.attempt(() =>
      steadied(scope, requireList(scope, right, compileValue(scope, right)), start),
    );
    const slot = scope.newSlot();
    // It changes only between two turns.
    const at = { ...getLocal(slot), isSteady: true };
    const element = list ? scope.locatedValue(left, read(scope, uncheckedElement(list, at))) : unknown();
    const first = this.declare(left, left.declarations[0].id, element);
    const loop = this.loop(node, names, {
      before: operation(Op.Lt, at, list ? lengthOf(list) : unknown()),
      body: () => [...first, ...this.statement(body)],
      update: [drop(setLocal(slot, operation(Op.Add, at, constant(1))))],
    });
    return [...start, drop(setLocal(slot, constant(0))), ...loop];
  }

  /** Each case's code follows the end of a block, and the jump sits inside them all. */
  private cases(node: Tree.SwitchStatement, end: Label): Statement[] {
    const value = readable(this.scope, node.discriminant, compileExpression(this.scope, node.discriminant));
    this.hideUntilDeclared(node.cases.flatMap(({ consequent }) => consequent));
    const targets = new Map<number, Label>();
    const arms: { label: Label; body: Statement[] }[] = [];
    let otherwise = end;
    for (const { test, consequent } of node.cases) {
      if (arms.at(-1)?.body.length !== 0) arms.push({ label: Symbol(), body: [] });
      const arm = arms[arms.length - 1];
      const key =
        test &&
        this.scope.attempt(() =>
          readable(
            this.scope,
            test,
            compileConstant(this.scope, test, "write if and else if for a value that changes"),
          ),
        );
      if (key === null) otherwise = arm.label;
      else if (key && mayEqual(value, key) && !targets.has(key.operand)) targets.set(key.operand, arm.label);
      arm.body = consequent.flatMap((statement) => this.statement(statement));
    }
    return arms.reduce(
      (inner, { label, body }): Statement[] => [{ op: Op.Block, label, body: inner }, ...body],
      this.dispatch(value, targets, this.use(otherwise)),
    );
  }

  private dispatch(value: Expression, targets: Map<number, Label>, otherwise: Label): Statement[] {
    const lowest = Math.min(...targets.keys());
    const span = Math.max(...targets.keys()) - lowest + 1;
    if (span > 0 && span <= MAX_TABLE) {
      const labels = Array.from({ length: span + 1 }, (_, entry) => targets.get(lowest + entry) ?? otherwise);
      return [{ op: Op.BranchTable, value: operation(Op.Sub, value, constant(lowest)), labels }];
    }
    const slot = this.scope.newSlot();
    const tests = [...targets].flatMap(([key, label]) => {
      return ifThen(operation(Op.Eq, getLocal(slot), constant(key)), [branch(label)]);
    });
    return [drop(setLocal(slot, value)), ...tests, branch(otherwise)];
  }
}
