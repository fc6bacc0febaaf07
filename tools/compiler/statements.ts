/** Compiles a function's statements to blocks, loops and branches. */
import type * as Tree from "oxc-parser";
import { Op } from "../../vm/opcodes.ts";
import { mayEqual, readable } from "./arithmetic.ts";
import {
  arrayNamed,
  compileCondition,
  compileConstant,
  compileExpression,
  compileUpdate,
} from "./expressions.ts";
import {
  access,
  constant,
  constantOf,
  type Expression,
  getLocal,
  ifThen,
  type Label,
  operation,
  type Routine,
  setLocal,
  type Statement,
} from "./ir.ts";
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
  private readonly routine: Routine;
  private readonly exits: Exit[] = [];
  private readonly usedLabels = new Set<Label>();

  constructor(scope: Scope, routine: Routine) {
    this.routine = routine;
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
        if (id.type === "Identifier") this.scope.declare(id.name, { kind: "undeclared" });
      }
    }
  }

  private statement(node: Tree.Node, names: string[] = []): Statement[] {
    const { scope } = this;
    const { assets } = scope.module;
    if (!assets.isTracing && onlyTraces(scope, node)) {
      assets.hasLeftOutTraces = true;
      return [];
    }
    switch (node.type) {
      case "EmptyStatement":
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
        return node.declarations.flatMap((declarator) => {
          return this.declare(
            node,
            declarator,
            declarator.init ? compileExpression(scope, declarator.init) : constant(0),
          );
        });
      case "ReturnStatement": {
        const value = node.argument ? compileExpression(scope, node.argument) : constant(0);
        return [{ op: Op.Return, value: scope.module.ranges.put(this.routine.node, value) }];
      }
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
      node.type === "UpdateExpression" ? compileUpdate(scope, node, false) : compileExpression(scope, node);
    return [drop(scope.located(node, value))];
  }

  private declare(
    node: Tree.VariableDeclaration,
    { id }: Tree.VariableDeclarator,
    value: Expression,
  ): Statement[] {
    const { scope } = this;
    if (node.kind !== "let" && node.kind !== "const")
      scope.fail(node, `write let or const, not ${node.kind}`);
    if (id.type !== "Identifier") return scope.unsupported(id);
    const readOnly = node.kind === "const";
    if (readOnly && constantOf(value) !== null) {
      scope.declare(id.name, { kind: "constant", value });
      return [];
    }
    const slot = scope.newSlot();
    scope.declare(id.name, { kind: "local", slot, readOnly, node: id });
    return [drop(setLocal(slot, scope.module.ranges.put(id, value)))];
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
    const { left, right, body } = node;
    if (left.type !== "VariableDeclaration") return this.scope.fail(left, "write for (const name of array)");
    const array = arrayNamed(this.scope, right);
    const index = this.scope.newSlot();
    const element = this.declare(left, left.declarations[0], access(Op.Load, array, getLocal(index)));
    const loop = this.loop(node, names, {
      before: operation(Op.Lt, getLocal(index), constant(array.length)),
      body: () => [...element, ...this.statement(body)],
      update: [drop(setLocal(index, operation(Op.Add, getLocal(index), constant(1))))],
    });
    return [drop(setLocal(index, constant(0))), ...loop];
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
      const key = test && readable(this.scope, test, compileConstant(this.scope, test));
      if (key === null) otherwise = arm.label;
      else if (mayEqual(value, key) && !targets.has(key.operand)) targets.set(key.operand, arm.label);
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
