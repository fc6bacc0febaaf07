/**
 * Turns validated bytecode into JavaScript that behaves exactly as the interpreter does.
 * The source is made of this file's own strings and of numbers: no text from a cartridge reaches it.
 */
import { type FaultKind, MachineFault } from "../fault.ts";
import { Memory } from "../memory.ts";
import { Op } from "../opcodes.ts";
import { arraysOf, LIMITS, type Program } from "../program.ts";
import { type CheckedFunction, type Instruction, validate } from "../validator.ts";
import { type Engine, fillWithin, type Processor } from "./engine.ts";

interface Expression {
  /** Safe to use as an operand as it stands. */
  source: string;
  /** It gives true or false where the machine has 1 or 0. */
  isBoolean: boolean;
  constant: number | null;
}

const integer = (source: string): Expression => ({ source, isBoolean: false, constant: null });
const boolean = (source: string): Expression => ({ source, isBoolean: true, constant: null });
const asInteger = ({ source, isBoolean }: Expression): string => (isBoolean ? `(${source}?1:0)` : source);
const asBoolean = ({ source, isBoolean }: Expression): string => (isBoolean ? source : `(${source}!==0)`);

function binary(op: Op, a: string, b: string): Expression {
  // prettier-ignore
  switch (op) {
    case Op.Add: return integer(`(${a}+${b}|0)`);
    case Op.Sub: return integer(`(${a}-${b}|0)`);
    case Op.Mul: return integer(`imul(${a},${b})`);
    case Op.Div: return integer(`(${a}/${b}|0)`);
    case Op.FloorDiv: return integer(`(floor(${a}/${b})|0)`);
    case Op.Mod: return integer(`(${a}%${b}|0)`);
    case Op.And: return integer(`(${a}&${b})`);
    case Op.Or: return integer(`(${a}|${b})`);
    case Op.Xor: return integer(`(${a}^${b})`);
    case Op.Shl: return integer(`(${a}<<${b})`);
    case Op.Shr: return integer(`(${a}>>${b})`);
    case Op.ShrUnsigned: return integer(`(${a}>>>${b}|0)`);
    case Op.Min: return integer(`min(${a},${b})`);
    case Op.Max: return integer(`max(${a},${b})`);
    case Op.Eq: return boolean(`(${a}===${b})`);
    case Op.Ne: return boolean(`(${a}!==${b})`);
    case Op.Lt: return boolean(`(${a}<${b})`);
    case Op.Le: return boolean(`(${a}<=${b})`);
    case Op.Gt: return boolean(`(${a}>${b})`);
    default: return boolean(`(${a}>=${b})`);
  }
}

/** Gives `&&` and `||` back their shape. */
function choice(test: Expression, yes: Expression, no: Expression): Expression {
  if (no.constant === 0 && yes.isBoolean) return boolean(`(${asBoolean(test)}&&${yes.source})`);
  if (yes.constant === 1 && no.isBoolean) return boolean(`(${asBoolean(test)}||${no.source})`);
  return integer(`(${asBoolean(test)}?${asInteger(yes)}:${asInteger(no)})`);
}

class FunctionTranslator {
  private readonly functions: CheckedFunction[];
  private readonly lengths: number[];
  private readonly index: number;
  private readonly stack: Expression[] = [];
  private readonly open: Op[] = [];
  private temporaries = 0;
  private body = "";

  constructor(functions: CheckedFunction[], lengths: number[], index: number) {
    this.functions = functions;
    this.lengths = lengths;
    this.index = index;
  }

  translate(): string {
    const { index } = this;
    const { instructions, parameters, locals, cost } = this.functions[index];
    for (let at = 0; at < instructions.length; at++) {
      const instruction = instructions[at];
      if (instruction.op < Op.Choose) this.stack.push(this.value(instruction));
      else this.body += this.statement(instruction, at);
    }
    let signature = "depth";
    let variables = "";
    for (let local = 0; local < locals; local++) {
      if (local < parameters) signature += `,l${local}`;
      else variables += `var l${local}=0;`;
    }
    for (let temporary = 0; temporary < this.temporaries; temporary++) variables += `var t${temporary};`;
    const checks = `${this.charge(cost)}if(depth++>${LIMITS.callDepth})stackFault(${index});`;
    return `const f${index}=(function(${signature}){${checks}${variables}\n${this.body}return 0});\n`;
  }

  private charge(cost: number): string {
    return `if((budget[0]-=${cost})<0)budgetFault(${this.index});`;
  }

  private pop(): string {
    return asInteger(this.stack.pop()!);
  }

  private popArguments(count: number): string {
    let list = "";
    for (let left = count; left > 0; left--) list = `,${this.pop()}${list}`;
    return list;
  }

  private store(array: number, isInside: boolean): Expression {
    const value = this.pop();
    if (isInside) return integer(`(a${array}[${this.pop()}]=${value})`);
    // Named after their places on the stack, so a store inside an operand has others.
    const [at, it] = [`t${this.stack.length - 1}`, `t${this.stack.length}`];
    this.temporaries = Math.max(this.temporaries, this.stack.length + 1);
    const write = `${at}>>>0<${this.lengths[array]}?a${array}[${at}]=${it}:indexFault(${this.index})`;
    return integer(`(${at}=${this.pop()},${it}=${value},${write})`);
  }

  private value({ op, operand, isInside }: Instruction): Expression {
    const { index } = this;
    // prettier-ignore
    switch (op) {
      case Op.Const: return { source: operand < 0 ? `(${operand})` : `${operand}`, isBoolean: false, constant: operand };
      case Op.Get: return integer(`l${operand}`);
      case Op.Set: return integer(`(l${operand}=${this.pop()})`);
      case Op.GetGlobal: return integer(`g[${operand}]`);
      case Op.SetGlobal: return integer(`(g[${operand}]=${this.pop()})`);
      case Op.Load:
        if (isInside) return integer(`a${operand}[${this.pop()}]`);
        return integer(`(a${operand}[${this.pop()}]??indexFault(${index}))`);
      case Op.Store: return this.store(operand, isInside);
      case Op.Fill: return integer(`fill(${index},a${operand}${this.popArguments(3)})`);
      case Op.Level: return integer(`(memory.level[${this.pop()}]??indexFault(${index}))`);
      case Op.Call: return integer(`f${operand}(depth${this.popArguments(this.functions[operand].parameters)})`);
      case Op.Abs: return integer(`(abs(${this.pop()})|0)`);
      case Op.Then: {
        const last = this.stack.pop()!;
        return { source: `(${this.stack.pop()!.source},${last.source})`, isBoolean: last.isBoolean, constant: null };
      }
      case Op.Not: return boolean(`(!${asBoolean(this.stack.pop()!)})`);
    }
    const right = this.stack.pop()!;
    const mayBeZero = op >= Op.Div && op <= Op.Mod && !right.constant;
    const b = mayBeZero ? `(${asInteger(right)}||divisionFault(${index}))` : asInteger(right);
    return binary(op, this.pop(), b);
  }

  private branch(opening: number): string {
    return `${this.functions[this.index].instructions[opening].op === Op.Loop ? "continue" : "break"} b${opening};`;
  }

  private branchTable(table: number[]): string {
    const otherwise = table[table.length - 1];
    const cases = table.map((opening, entry) =>
      opening === otherwise ? "" : `case ${entry}:${this.branch(opening)}`,
    );
    return `switch(${this.pop()}){${cases.join("")}}${this.branch(otherwise)}\n`;
  }

  private statement({ op, operand, table }: Instruction, at: number): string {
    const { stack, open } = this;
    if (op === Op.Choose || (op >= Op.Block && op <= Op.If)) open.push(op);
    // prettier-ignore
    switch (op) {
      case Op.Choose: return "";
      case Op.Drop: return `${stack.pop()!.source};\n`;
      case Op.Return: return `return ${this.pop()};\n`;
      case Op.Block: return `b${at}:{`;
      case Op.Loop: return `b${at}:for(;;){${this.charge(operand)}`;
      case Op.If: return `b${at}:if(${asBoolean(stack.pop()!)}){`;
      case Op.Else: return open[open.length - 1] === Op.If ? "}else{" : "";
      case Op.Branch: return this.branch(operand);
      case Op.BranchTable: return this.branchTable(table!);
    }
    const opening = open.pop();
    if (opening !== Op.Choose) return opening === Op.Loop ? "break}\n" : "}\n";
    const [test, yes, no] = stack.splice(-3);
    stack.push(choice(test, yes, no));
    return "";
  }
}

export function translate(program: Program): string {
  const functions = validate(program);
  const lengths = arraysOf(program).map(({ length }) => length);
  return `"use strict";
const {memory,budget,fill,budgetFault,stackFault,indexFault,divisionFault}=host;
const {imul,floor,min,max,abs}=Math,g=memory.globals,[${lengths.map((_, array) => `a${array}`)}]=memory.arrays;
${functions.map((_, index) => new FunctionTranslator(functions, lengths, index).translate()).join("")}
return function(entry){budget[0]=${LIMITS.budget};if(entry===1)f1(0);else if(entry===0)f0(0);else f2(0)}`;
}

type Factory = (host: object) => Processor["cpu"];
const factories = new WeakMap<Program, Factory>();

/** Throws where the environment forbids evaluating source. */
export const translator: Engine = ({ rom: { program } }) => {
  const factory = factories.get(program) ?? (new Function("host", translate(program)) as Factory);
  factories.set(program, factory);

  const memory = new Memory(program);
  const budget = new Int32Array(1);
  const fault =
    (kind: FaultKind) =>
    (index: number): never => {
      throw new MachineFault(kind, program.functions[index].name);
    };
  const budgetFault = fault("budget");
  function fill(index: number, array: Int32Array, value: number, start: number, end: number): number {
    budget[0] = fillWithin(budget[0], array, value, start, end);
    return budget[0] < 0 ? budgetFault(index) : 0;
  }
  const faults = { stackFault: fault("stack"), indexFault: fault("index"), divisionFault: fault("division") };
  return { name: "translator", memory, cpu: factory({ memory, budget, fill, budgetFault, ...faults }) };
};
