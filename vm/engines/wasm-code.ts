/** One function's bytecode as WebAssembly. The two have the same shape, so most instructions map to one. */
import type { FaultKind } from "../fault.ts";
import type { Cells, Memory } from "../memory.ts";
import { Op } from "../opcodes.ts";
import { LIMITS } from "../program.ts";
import type { CheckedFunction } from "../validator.ts";

// prettier-ignore
export const
  UNREACHABLE = 0x00, BLOCK = 0x02, LOOP = 0x03, IF = 0x04, END = 0x0b, BR = 0x0c, BR_IF = 0x0d, BR_TABLE = 0x0e,
  RETURN = 0x0f, CALL = 0x10, DROP = 0x1a, SELECT = 0x1b, GET = 0x20, SET = 0x21, TEE = 0x22, GET_GLOBAL = 0x23,
  SET_GLOBAL = 0x24, CONST = 0x41, EQZ = 0x45, LT = 0x48, GT = 0x4a, GE_UNSIGNED = 0x4f, ADD = 0x6a, SUB = 0x6b,
  DIV = 0x6d, REM = 0x6f, SHL = 0x74, NO_RESULT = 0x40, I32 = 0x7f;

// prettier-ignore
const SAME: Partial<Record<Op, number>> = {
  [Op.Add]: ADD, [Op.Sub]: SUB, [Op.Mul]: 0x6c, [Op.And]: 0x71, [Op.Or]: 0x72, [Op.Xor]: 0x73, [Op.Shl]: SHL,
  [Op.Shr]: 0x75, [Op.ShrUnsigned]: 0x76, [Op.Eq]: 0x46, [Op.Ne]: 0x47, [Op.Lt]: LT, [Op.Le]: 0x4c, [Op.Gt]: GT,
  [Op.Ge]: 0x4e, [Op.Not]: EQZ, [Op.Drop]: DROP, [Op.Return]: RETURN, [Op.Else]: 0x05,
};
// prettier-ignore
const LOADS: Record<string, number> = {
  Uint8Array: 0x2d, Int8Array: 0x2c, Uint16Array: 0x2f, Int16Array: 0x2e, Int32Array: 0x28,
};
/** By the logarithm of an element's size. */
const STORES = [0x3a, 0x3b, 0x36];

/** A function's code sits inside one block for each fault, and branches out of it to report that fault. */
export const FAULTS: FaultKind[] = ["budget", "stack", "index", "division"];
const [BUDGET_FAULT, STACK_FAULT, INDEX_FAULT, DIVISION_FAULT] = FAULTS.keys();
/** The module's globals. */
export const [BUDGET, LEVEL_SIZE] = [0, 1];
/** The module's functions: three from the host, then the program's. */
export const [FAULT, FILL, DIVIDE, FIRST_FUNCTION] = [0, 1, 2, 3];

export function pushUnsigned(out: number[], value: number): void {
  let rest = value;
  for (; rest > 127; rest >>>= 7) out.push((rest & 127) | 128);
  out.push(rest);
}

export function pushConstant(out: number[], value: number): void {
  let rest = value;
  for (out.push(CONST); rest > 63 || rest < -64; rest >>= 7) out.push((rest & 127) | 128);
  out.push(rest & 127);
}

/** `level` is where in the module's memory the level lies. The call's depth is an extra, last parameter. */
export function wasmBody(checked: CheckedFunction, index: number, memory: Memory, level: Cells): number[] {
  const { instructions, parameters: depth, locals } = checked;
  // Scratch locals, which no instruction leaves anything in.
  const a = locals + 1;
  const b = locals + 2;
  const out = [1, locals - depth + 2, I32];
  /** The instructions that opened the blocks we are in, inside those of the faults. */
  const open: number[] = [];

  const local = (slot: number): number => (slot < depth ? slot : slot + 1);
  const target = (opening: number): void => pushUnsigned(out, open.length - 1 - open.lastIndexOf(opening));

  function faultIf(test: number, fault: number): void {
    out.push(test, BR_IF);
    pushUnsigned(out, open.length + fault);
  }

  function charge(cost: number): void {
    out.push(GET_GLOBAL, BUDGET);
    pushConstant(out, cost);
    out.push(SUB, TEE, a, SET_GLOBAL, BUDGET, GET, a, CONST, 0);
    faultIf(LT, BUDGET_FAULT);
  }

  /** Turns the index on the stack into an offset in bytes. */
  function toOffset(array: Cells, isInside: boolean): void {
    if (!isInside) {
      out.push(TEE, a, GET, a);
      if (array === level) out.push(GET_GLOBAL, LEVEL_SIZE);
      else pushConstant(out, array.length);
      faultIf(GE_UNSIGNED, INDEX_FAULT);
    }
    if (array.BYTES_PER_ELEMENT > 1) out.push(CONST, array.BYTES_PER_ELEMENT >> 1, SHL);
  }

  function load(array: Cells, element: number): void {
    out.push(LOADS[array[Symbol.toStringTag]], 0);
    pushUnsigned(out, array.byteOffset + element * array.BYTES_PER_ELEMENT);
  }

  /** The value is in `b`. */
  function store(array: Cells, element: number): void {
    out.push(GET, b, STORES[array.BYTES_PER_ELEMENT >> 1], 0);
    pushUnsigned(out, array.byteOffset + element * array.BYTES_PER_ELEMENT);
    out.push(GET, b);
  }

  /** WebAssembly's own division would trap on some values, so it serves only for a positive constant. */
  function divide(op: Op, at: number): void {
    const divisor = instructions[at - 1];
    if (op !== Op.FloorDiv && divisor.op === Op.Const && divisor.operand > 0)
      out.push(op === Op.Div ? DIV : REM);
    else {
      out.push(TEE, a, GET, a);
      faultIf(EQZ, DIVISION_FAULT);
      out.push(CONST, op, CALL, DIVIDE);
    }
  }

  for (let fault = 0; fault < FAULTS.length; fault++) out.push(BLOCK, NO_RESULT);
  charge(checked.cost);
  out.push(GET, depth);
  pushConstant(out, LIMITS.callDepth);
  faultIf(GT, STACK_FAULT);

  for (let at = 0; at < instructions.length; at++) {
    const { op, operand, table, isInside } = instructions[at];
    const same = SAME[op];
    if (same !== undefined) {
      out.push(same);
      continue;
    }
    // prettier-ignore
    switch (op) {
      case Op.Const: pushConstant(out, operand); break;
      case Op.Get: out.push(GET, local(operand)); break;
      case Op.Set: out.push(TEE, local(operand)); break;
      case Op.GetGlobal: out.push(CONST, 0); load(memory.globals, operand); break;
      case Op.SetGlobal: out.push(SET, b, CONST, 0); store(memory.globals, operand); break;
      case Op.Load: toOffset(memory.arrays[operand], isInside); load(memory.arrays[operand], 0); break;
      case Op.Store: out.push(SET, b); toOffset(memory.arrays[operand], isInside); store(memory.arrays[operand], 0); break;
      case Op.Level: toOffset(level, false); load(level, 0); break;
      case Op.Fill:
        pushConstant(out, operand);
        out.push(GET_GLOBAL, BUDGET, CALL, FILL, SET_GLOBAL, BUDGET);
        charge(0);
        out.push(CONST, 0);
        break;
      case Op.Call: out.push(GET, depth, CONST, 1, ADD, CALL); pushUnsigned(out, FIRST_FUNCTION + operand); break;

      case Op.Min: case Op.Max: out.push(SET, b, TEE, a, GET, b, GET, a, GET, b, op === Op.Min ? LT : GT, SELECT); break;
      case Op.Abs: out.push(TEE, a, CONST, 0, GET, a, SUB, GET, a, CONST, 0, GT, SELECT); break;
      case Op.Then: out.push(SET, a, DROP, GET, a); break;
      case Op.Div: case Op.FloorDiv: case Op.Mod: divide(op, at); break;

      case Op.Choose: open.push(at); out.push(IF, I32); break;
      case Op.If: open.push(at); out.push(IF, NO_RESULT); break;
      case Op.Block: open.push(at); out.push(BLOCK, NO_RESULT); break;
      case Op.Loop: open.push(at); out.push(LOOP, NO_RESULT); charge(operand); break;
      case Op.End: open.pop(); out.push(END); break;
      case Op.Branch: out.push(BR); target(operand); break;
      case Op.BranchTable: out.push(BR_TABLE); pushUnsigned(out, table!.length - 1); table!.forEach(target); break;
    }
  }

  out.push(CONST, 0, RETURN);
  for (let fault = 0; fault < FAULTS.length; fault++) {
    out.push(END, CONST, fault);
    pushConstant(out, index);
    out.push(CALL, FAULT, UNREACHABLE);
  }
  out.push(END);
  return out;
}
