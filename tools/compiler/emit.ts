/** Writes bytecode for whatever the entry points reach, and numbers the variables that it uses. */
import { ByteWriter } from "../../vm/bytes.ts";
import { Op, OPCODES } from "../../vm/opcodes.ts";
import { DEVICES, type FunctionDefinition, type Program } from "../../vm/program.ts";
import type { DebugInfo, Site } from "../debug/debug-info.ts";
import {
  type ArrayVariable,
  type Declared,
  type Expression,
  type Global,
  type Label,
  mayFault,
  type Routine,
  type Statement,
} from "./ir.ts";

export interface Emitted {
  program: Program;
  /** These line up with the program's own lists. */
  routines: Routine[];
  globals: Global[];
  arrays: ArrayVariable[];
  sites: DebugInfo["sites"];
}

class Emitter {
  readonly globals: Global[] = [];
  readonly arrays: ArrayVariable[] = [];
  readonly routines: Routine[];
  readonly sites: DebugInfo["sites"] = [];
  private readonly numbers = new Map<string, number>();
  private instructionCount = 0;
  private out = new ByteWriter();
  private readonly open: (Label | null)[] = [];

  constructor(entries: Routine[], earlier?: Emitted) {
    for (const entry of entries) this.numbers.set(entry.key, entries.indexOf(entry));
    this.routines = [...entries];
    for (const variable of earlier ? [...earlier.globals, ...earlier.arrays] : []) this.numberOf(variable);
  }

  private numberIn<T extends Declared>(list: T[], item: T): number {
    if (!this.numbers.has(item.key)) this.numbers.set(item.key, list.push(item) - 1);
    return this.numbers.get(item.key)!;
  }

  private instruction(op: Op, sites?: Site[]): void {
    if (sites) this.sites[this.sites.length - 1][this.instructionCount] = sites;
    this.instructionCount++;
    this.out.byte(op);
  }

  routine({ name, parameters, locals, body }: Routine): FunctionDefinition {
    this.out = new ByteWriter();
    this.instructionCount = 0;
    this.sites.push({});
    for (const statement of body) this.statement(statement);
    return { name, parameters, locals, code: this.out.finish() };
  }

  private numberOf(target: Global | ArrayVariable | Routine): number {
    if (target.kind === "global") return this.numberIn(this.globals, target);
    if (target.kind === "function") return this.numberIn(this.routines, target);
    return target.device ?? DEVICES.length + this.numberIn(this.arrays, target);
  }

  private expression(expression: Expression): void {
    const { op, operand, target, inputs, sites } = expression;
    const { out } = this;
    inputs.forEach((input, at) => {
      this.expression(input);
      if (op === Op.Choose) this.instruction([Op.Choose, Op.Else, Op.End][at]);
    });
    if (op === Op.Choose) return;
    this.instruction(op, mayFault(expression) ? sites : undefined);
    if (op === Op.Const) out.signed(operand);
    else if (OPCODES[op][1] !== "") out.unsigned(target ? this.numberOf(target) : operand);
  }

  private depthOf(label: Label): void {
    this.out.unsigned(this.open.length - 1 - this.open.lastIndexOf(label));
  }

  private statement(statement: Statement): void {
    const { out, open } = this;
    // An inlined call leaves a run of values that nobody wants.
    if (statement.op === Op.Drop && statement.value.op === Op.Const) return;
    if (statement.op === Op.Drop && statement.value.op === Op.Then) {
      return statement.value.inputs.forEach((value) => this.statement({ op: Op.Drop, value }));
    }
    if ("value" in statement) this.expression(statement.value);
    this.instruction(statement.op, statement.op === Op.Loop ? statement.sites : undefined);
    if (statement.op === Op.Branch) this.depthOf(statement.label);
    if (statement.op === Op.BranchTable) out.list(statement.labels, (label) => this.depthOf(label));
    if (!("body" in statement)) return;
    open.push(statement.op === Op.If ? null : statement.label);
    for (const inner of statement.body) this.statement(inner);
    if (statement.op === Op.If && statement.otherwise.length > 0) {
      this.instruction(Op.Else);
      for (const inner of statement.otherwise) this.statement(inner);
    }
    open.pop();
    this.instruction(Op.End);
  }
}

/** The variables of an `earlier` program keep their numbers. */
export function emit(
  entries: Routine[],
  texts: string[],
  layers: number | undefined,
  earlier?: Emitted,
): Emitted {
  const emitter = new Emitter(entries, earlier);
  const functions: FunctionDefinition[] = [];
  // The list grows as calls are met.
  for (const routine of emitter.routines)
    functions.push(routine.source.bounded(routine.node, () => emitter.routine(routine)));
  const globals = emitter.globals.map(({ name, initial }) => ({ name, initial }));
  const arrays = emitter.arrays.map(({ name, type, length, initial }) => ({ name, type, length, initial }));
  return {
    program: { globals, arrays, functions, texts, ...(layers && { layers }) },
    routines: emitter.routines,
    globals: emitter.globals,
    arrays: emitter.arrays,
    sites: emitter.sites,
  };
}
