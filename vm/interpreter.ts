/** The reference CPU. It runs validated code, so only indexes, divisors, depth and budget need checking. */
import { type FaultKind, MachineFault } from "./fault.ts";
import type { Memory } from "./memory.ts";
import { Op } from "./opcodes.ts";
import { type Entry, LIMITS } from "./program.ts";
import { type CheckedFunction, COST_SHIFT } from "./validator.ts";

/** Runs an entry point to its end, or throws a `MachineFault`. */
export type Cpu = (entry: Entry) => void;

export function calculate(op: Op, a: number, b: number): number {
  // prettier-ignore
  switch (op) {
    case Op.Add: return a + b;
    case Op.Sub: return a - b;
    case Op.Mul: return Math.imul(a, b);
    case Op.Div: return a / b;
    case Op.FloorDiv: return Math.floor(a / b);
    case Op.Mod: return a % b;
    case Op.And: return a & b;
    case Op.Or: return a | b;
    case Op.Xor: return a ^ b;
    case Op.Shl: return a << b;
    case Op.Shr: return a >> b;
    case Op.ShrUnsigned: return a >>> b;
    case Op.Min: return Math.min(a, b);
    case Op.Max: return Math.max(a, b);
    case Op.Eq: return a === b ? 1 : 0;
    case Op.Ne: return a !== b ? 1 : 0;
    case Op.Lt: return a < b ? 1 : 0;
    case Op.Le: return a <= b ? 1 : 0;
    case Op.Gt: return a > b ? 1 : 0;
    default: return a >= b ? 1 : 0;
  }
}

function fault(kind: FaultKind, where: string): never {
  throw new MachineFault(kind, where);
}

export function createInterpreter(functions: CheckedFunction[], memory: Memory): Cpu {
  const { globals, arrays } = memory;
  // Each call's locals, then its values. Writing here is what wraps every result to 32 bits.
  const stack = new Int32Array((LIMITS.callDepth + 2) * (LIMITS.locals + LIMITS.nesting));
  let budget = 0;

  /** The arguments are on the stack from `base` up. */
  function call(index: number, base: number, depth: number): number {
    const { name, instructions, parameters, locals, cost } = functions[index];
    if ((budget -= cost) < 0) fault("budget", name);
    if (depth > LIMITS.callDepth) fault("stack", name);
    for (let local = parameters; local < locals; local++) stack[base + local] = 0;
    let top = base + locals - 1;

    for (let next = 0; next < instructions.length;) {
      const instruction = instructions[next++];
      const { op, operand } = instruction;
      // prettier-ignore
      switch (op) {
        case Op.Const: stack[++top] = operand; break;
        case Op.Get: stack[++top] = stack[base + operand]; break;
        case Op.Set: stack[base + operand] = stack[top]; break;
        case Op.GetGlobal: stack[++top] = globals[operand]; break;
        case Op.SetGlobal: globals[operand] = stack[top]; break;
        case Op.Load: stack[top] = arrays[operand][stack[top]] ?? fault("index", name); break;
        case Op.Level: stack[top] = memory.level[stack[top]] ?? fault("index", name); break;
        case Op.Store:
          if (stack[--top] >>> 0 >= arrays[operand].length) fault("index", name);
          arrays[operand][stack[top]] = stack[top + 1];
          stack[top] = stack[top + 1];
          break;
        case Op.Fill:
          top -= 2;
          if ((budget -= fillCost(arrays[operand].length, stack[top + 1], stack[top + 2])) < 0) fault("budget", name);
          arrays[operand].fill(stack[top], stack[top + 1], stack[top + 2]);
          stack[top] = 0;
          break;
        case Op.Call:
          top -= functions[operand].parameters - 1;
          stack[top] = call(operand, top, depth + 1);
          break;

        case Op.Abs: stack[top] = Math.abs(stack[top]); break;
        case Op.Not: stack[top] = stack[top] === 0 ? 1 : 0; break;

        case Op.Drop: top--; break;
        case Op.Return: return stack[top];
        case Op.Block: case Op.End: break;
        case Op.Loop: if ((budget -= operand) < 0) fault("budget", name); break;
        case Op.If: case Op.Choose: if (stack[top--] === 0) next = instruction.otherwise + 1; break;
        case Op.Else: next = instruction.end + 1; break;
        case Op.Branch: case Op.BranchTable: {
          const { table } = instruction;
          const opening = table ? (table[stack[top--]] ?? table[table.length - 1]) : operand;
          next = instructions[opening].op === Op.Loop ? opening : instructions[opening].end + 1;
          break;
        }

        default:
          if (stack[top--] === 0 && op >= Op.Div && op <= Op.Mod) fault("division", name);
          stack[top] = calculate(op, stack[top], stack[top + 1]);
      }
    }
    return 0;
  }

  return (entry) => {
    budget = LIMITS.budget;
    call(entry, 0, 0);
  };
}

/** A negative bound counts from the end, so it is charged as if it reached the array's edge. */
export function fillCost(length: number, start: number, end: number): number {
  const count = (end < 0 ? length : Math.min(end, length)) - Math.max(start, 0);
  return 1 + (Math.max(count, 0) >> COST_SHIFT);
}
