/** Lists a program's variables and code, with the names that the compiler kept. */
import { Op, OPCODES } from "../../vm/opcodes.ts";
import { DEVICES, type Program } from "../../vm/program.ts";
import { type CheckedFunction, type Instruction, validate } from "../../vm/validator.ts";
import { printable } from "../io/problem.ts";
import { registerName, startsRow } from "./register-names.ts";

/** What is known of a value: it is this constant, or this constant plus something. */
interface Known {
  constant: number;
  isExact: boolean;
}

/** The registers that loads and stores name, as "[Keypad]", by the place of the instruction. */
function registersUsed(program: Program, instructions: Instruction[]): Map<number, string> {
  const names = new Map<number, string>();
  const stack: (Known | undefined)[] = [];
  instructions.forEach(({ op, operand }, at) => {
    // These end an arm of a `choose`, or else find the stack empty.
    if (op === Op.Else) return void stack.pop();
    if (op === Op.End) return void stack.fill(undefined, -1);
    const pops = op === Op.Call ? program.functions[operand].parameters : OPCODES[op][2];
    const [first] = stack.splice(stack.length - pops);
    if (op === Op.Const) stack.push({ constant: operand, isExact: true });
    else if (op === Op.Add) stack.push(first && { ...first, isExact: false });
    else if (op < Op.Choose) stack.push(undefined);
    if ((op !== Op.Load && op !== Op.Store) || !first || !DEVICES[operand]) return;
    const array = DEVICES[operand].name;
    const name = registerName(array, first.constant);
    if (name && first.isExact) names.set(at, `[${name}]`);
    else if (startsRow(array, first.constant)) names.set(at, `[${name}+n]`);
  });
  return names;
}

function operandText(program: Program, { op, operand, table }: Instruction): string {
  switch (OPCODES[op][1]) {
    case "":
      return "";
    case "global":
      return program.globals[operand].name;
    case "array":
      return (DEVICES[operand] ?? program.arrays[operand - DEVICES.length]).name;
    case "function":
      return program.functions[operand].name;
    case "depth":
    case "depths":
      return (table ?? [operand]).map((opening) => `@${opening}`).join(" ");
    default:
      return String(operand);
  }
}

function listFunction(
  program: Program,
  { name, parameters, locals, instructions }: CheckedFunction,
): string[] {
  const registers = registersUsed(program, instructions);
  let depth = 0;
  const lines = instructions.map((instruction, at) => {
    const { op } = instruction;
    if (op === Op.Else || op === Op.End) depth--;
    const operand = operandText(program, instruction) + (registers.get(at) ?? "");
    const line = `${String(at).padStart(6)}  ${"  ".repeat(depth)}${OPCODES[op][0]} ${operand}`;
    if (instruction.end > 0) depth++;
    return line.trimEnd();
  });
  return [`function ${name} (${parameters} parameters, ${locals} locals)`, ...lines];
}

/** One function, by its place in `program.functions`. Two modules may each have one of the same name. */
export function disassembleFunction(program: Program, index: number): string {
  return listFunction(program, validate(program)[index]).map(printable).join("\n");
}

export function disassemble(program: Program): string {
  const lines = [
    ...(program.layers ? [`tile map: ${program.layers} layers of 16 bits`] : []),
    ...program.globals.map(({ name, initial }) => `global ${name} = ${initial}`),
    ...program.arrays.map(({ name, type, length, initial }) =>
      `array ${name}: ${type}(${length}) ${initial.length > 0 ? `= ${initial.join(" ")}` : ""}`.trimEnd(),
    ),
    ...program.texts.map((text, index) => `text ${index} = ${JSON.stringify(text)}`),
    ...validate(program).flatMap((checked) => ["", ...listFunction(program, checked)]),
  ];
  return lines.map(printable).join("\n");
}
