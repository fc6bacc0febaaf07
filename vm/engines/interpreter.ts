/** The reference CPU. It runs validated code, so only indexes, divisors, depth and budget need checking. */
import { type FaultKind, MachineFault } from "../fault.ts";
import { Memory } from "../memory.ts";
import { Op } from "../opcodes.ts";
import { type Entry, LIMITS, type Program } from "../program.ts";
import { validate } from "../validator.ts";
import { calculate, type Engine, fillWithin, type Processor } from "./engine.ts";

function fault(kind: FaultKind, where: string): never {
  throw new MachineFault(kind, where);
}

/** Is told of each instruction before it runs: its function, its place there, the call depth and the stack. */
type Watcher = (index: number, at: number, depth: number, stack: Int32Array, top: number) => void;

export function interpret(program: Program, memory: Memory, watch?: Watcher): Processor["cpu"] {
  const functions = validate(program);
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
      watch?.(index, next, depth, stack, top);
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
          budget = fillWithin(budget, arrays[operand], stack[top], stack[top + 1], stack[top + 2]);
          if (budget < 0) fault("budget", name);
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

  return (entry: Entry) => {
    budget = LIMITS.budget;
    call(entry, 0, 0);
  };
}

export const interpreter: Engine = ({ rom: { program } }) => {
  // This comes first, as it is what limits the RAM.
  validate(program);
  const memory = new Memory(program);
  return { name: "interpreter", memory, cpu: interpret(program, memory) };
};
