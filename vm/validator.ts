/** Checks a program once, at load, and decodes it. Whatever passes can only end normally or in a fault. */
import { ByteReader } from "./bytes.ts";
import { CartridgeError } from "./fault.ts";
import { ramSize } from "./memory.ts";
import { Op, OPCODES, type Operand } from "./opcodes.ts";
import {
  DEVICES,
  devicesOf,
  Entry,
  ENTRY_POINTS,
  type FunctionDefinition,
  isVideoArray,
  LIMITS,
  type Program,
} from "./program.ts";

export interface Instruction {
  op: Op;
  /** For `loop`, what a turn takes from the budget. For a branch, the index of its block's opening. */
  operand: number;
  /** For a branch table, the index of each block's opening. */
  table: number[] | null;
  /** For a load or store: its index is a constant inside the array, so it needs no check. */
  isInside: boolean;
  /** For a block's opening and for `else`, the index of the `end`. */
  end: number;
  /** For `if` and `choose`, the index of the `else`, or failing that of the `end`. */
  otherwise: number;
}

export interface CheckedFunction extends FunctionDefinition {
  instructions: Instruction[];
  /** What a call takes from the budget. */
  cost: number;
  callees: number[];
  writesState: boolean;
  usesVideo: boolean;
}

/** A program that is refused because of one function. */
export class CodeError extends CartridgeError {
  readonly functionIndex: number;

  constructor(message: string, functionIndex: number) {
    super(message);
    this.functionIndex = functionIndex;
  }
}

/** Long bodies and long fills count as several turns, so that the budget bounds time. */
export const COST_SHIFT = 6;

class FunctionChecker {
  private readonly program: Program;
  private readonly input: ByteReader;
  private readonly checked: CheckedFunction;
  /** How deeply nested each value's expression is. */
  private readonly stack: number[] = [];
  /** Beside each, its value if it is a constant, and otherwise -1. */
  private readonly constants: number[] = [];
  private readonly blocks: number[] = [];
  /** For each open `choose`: where it is, the stack beneath it, and its deepest part so far. */
  private readonly choices: { index: number; base: number; nesting: number }[] = [];

  constructor(program: Program, definition: FunctionDefinition) {
    this.program = program;
    this.input = new ByteReader(definition.code, `function ${definition.name}`);
    this.checked = {
      ...definition,
      instructions: [],
      cost: 1,
      callees: [],
      writesState: false,
      usesVideo: false,
    };
  }

  check(): CheckedFunction {
    const { input, checked } = this;
    if (checked.locals > LIMITS.locals) input.fail(`more than ${LIMITS.locals} locals`);
    if (checked.parameters > checked.locals) input.fail("more parameters than locals");
    while (!input.done) {
      const op: Op = input.byte();
      const row = OPCODES[op] ?? input.fail(`unknown opcode ${op}`);
      const instruction: Instruction = { op, operand: 0, table: null, isInside: false, end: 0, otherwise: 0 };
      if (row[1] !== "") this.readOperand(instruction, row[1]);
      if (op < Op.Choose) this.value(instruction, row[2]);
      else if (op === Op.Choose || this.choices.length > 0) this.choice(instruction);
      else this.statement(instruction, row[2]);
      checked.instructions.push(instruction);
    }
    if (this.blocks.length + this.choices.length + this.stack.length > 0)
      input.fail("ends inside a statement");
    checked.cost += checked.instructions.length >> COST_SHIFT;
    return checked;
  }

  private below(count: number, what: string): number {
    const index = this.input.unsigned();
    return index < count ? index : this.input.fail(`there is no ${what} ${index}`);
  }

  private openBlock(): number {
    return this.blocks[this.blocks.length - 1 - this.below(this.blocks.length, "open block")];
  }

  private readOperand(instruction: Instruction, operand: Operand): void {
    const { program, input } = this;
    if (operand === "number") instruction.operand = input.signed();
    else if (operand === "local") instruction.operand = this.below(this.checked.locals, operand);
    else if (operand === "global") instruction.operand = this.below(program.globals.length, operand);
    else if (operand === "array")
      instruction.operand = this.below(DEVICES.length + program.arrays.length, operand);
    else if (operand === "function") instruction.operand = this.below(program.functions.length, operand);
    else if (operand === "depth") instruction.operand = this.openBlock();
    else {
      instruction.table = input.list(LIMITS.names, "branch table", () => this.openBlock());
      if (instruction.table.length === 0) input.fail("an empty branch table");
    }
  }

  /** Takes values off the stack, and gives the deepest of their nestings. */
  private pop(count: number): number {
    const base = this.choices.length > 0 ? this.choices[this.choices.length - 1].base : 0;
    if (this.stack.length - count < base) this.input.fail("too few values on the stack");
    let nesting = 0;
    for (let left = count; left > 0; left--) nesting = Math.max(nesting, this.stack.pop()!);
    return nesting;
  }

  private push(nesting: number, constant: number = -1): void {
    this.constants[this.stack.length] = constant;
    if (nesting > LIMITS.nesting || this.stack.push(nesting) > LIMITS.nesting) {
      this.input.fail(`an expression is nested more than ${LIMITS.nesting} deep`);
    }
  }

  private value(instruction: Instruction, pops: number): void {
    const { op, operand } = instruction;
    const { checked } = this;
    if (op === Op.Load || op === Op.Store) {
      const index = this.constants[this.stack.length - pops];
      const array = devicesOf(this.program)[operand] ?? this.program.arrays[operand - DEVICES.length];
      instruction.isInside = index >= 0 && index < array.length;
    }
    if (op === Op.Call) checked.callees.push(operand);
    else if (op >= Op.Load && op <= Op.Fill && isVideoArray(operand)) checked.usesVideo = true;
    else if (op === Op.SetGlobal || op === Op.Store || op === Op.Fill) checked.writesState = true;
    this.push(
      this.pop(op === Op.Call ? this.program.functions[operand].parameters : pops) + 1,
      op === Op.Const ? operand : -1,
    );
  }

  private choice(instruction: Instruction): void {
    const { instructions } = this.checked;
    const nesting = this.pop(1);
    if (instruction.op === Op.Choose) {
      this.choices.push({ index: instructions.length, base: this.stack.length, nesting });
      return;
    }
    const choice = this.choices[this.choices.length - 1];
    const expected = instructions[choice.index].otherwise === 0 ? Op.Else : Op.End;
    if (instruction.op !== expected || this.stack.length > choice.base) {
      this.input.fail("each arm of a choose must be one value");
    }
    choice.nesting = Math.max(choice.nesting, nesting);
    this.close(instruction, choice.index);
    if (expected === Op.End) this.push(this.choices.pop()!.nesting + 1);
  }

  private statement(instruction: Instruction, pops: number): void {
    const { op } = instruction;
    if (this.stack.length !== pops) this.input.fail(`${OPCODES[op][0]} finds the wrong number of values`);
    this.stack.length = 0;
    if (op === Op.Block || op === Op.Loop || op === Op.If) {
      if (this.blocks.push(this.checked.instructions.length) > LIMITS.blocks) {
        this.input.fail(`blocks are nested more than ${LIMITS.blocks} deep`);
      }
    } else if (op === Op.Else || op === Op.End) {
      const opening = op === Op.End ? this.blocks.pop() : this.blocks[this.blocks.length - 1];
      this.close(instruction, opening ?? this.input.fail("no block is open"));
    }
  }

  /** Links an `else` or `end` to its opening. */
  private close({ op }: Instruction, openingIndex: number): void {
    const { instructions } = this.checked;
    const here = instructions.length;
    const opening = instructions[openingIndex];
    if (op === Op.Else) {
      if (opening.op === Op.Block || opening.op === Op.Loop || opening.otherwise)
        this.input.fail("a stray else");
    } else {
      opening.end = here;
      if (opening.otherwise) instructions[opening.otherwise].end = here;
      if (opening.op === Op.Loop) opening.operand = 1 + ((here - openingIndex) >> COST_SHIFT);
    }
    opening.otherwise ||= here;
  }
}

function reachedFrom(functions: CheckedFunction[], entry: Entry): Set<number> {
  const reached = new Set<number>([entry]);
  for (const index of reached) for (const callee of functions[index].callees) reached.add(callee);
  return reached;
}

/** `draw` cannot change the game, and the game cannot see the picture. So skipping `draw` changes nothing. */
function checkEntry(functions: CheckedFunction[], entry: Entry): void {
  const name = ENTRY_POINTS[entry];
  if (functions[entry].parameters > 0) throw new CodeError(`${name} must take no parameters`, entry);
  for (const index of reachedFrom(functions, entry)) {
    const { writesState, usesVideo, name: culprit } = functions[index];
    if (entry === Entry.Draw ? writesState : usesVideo) {
      const deed = entry === Entry.Draw ? "changes the game's state" : "uses the video device";
      throw new CodeError(`${culprit} ${deed}, which nothing reached from ${name} may do`, index);
    }
  }
}

function checkFunction(program: Program, index: number): CheckedFunction {
  try {
    return new FunctionChecker(program, program.functions[index]).check();
  } catch (error) {
    throw error instanceof CartridgeError ? new CodeError(error.message, index) : error;
  }
}

const validated = new WeakMap<Program, CheckedFunction[]>();

export function validate(program: Program): CheckedFunction[] {
  const known = validated.get(program);
  if (known) return known;
  if (program.functions.length < ENTRY_POINTS.length) throw new CartridgeError("an entry point is missing");
  if (ramSize(program) > LIMITS.ramBytes) {
    throw new CartridgeError(`the program needs more than ${LIMITS.ramBytes} bytes of RAM`);
  }
  if (program.functions.reduce((sum, { code }) => sum + code.length, 0) > LIMITS.codeBytes) {
    throw new CartridgeError(`the program has more than ${LIMITS.codeBytes} bytes of code`);
  }
  const functions = program.functions.map((_, index) => checkFunction(program, index));
  for (const entry of [Entry.Boot, Entry.Frame, Entry.Draw]) checkEntry(functions, entry);
  validated.set(program, functions);
  return functions;
}
