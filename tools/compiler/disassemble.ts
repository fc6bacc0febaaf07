/** Lists a program's variables and code, with the names that the compiler kept. */
import { Op, OPCODES } from "../../vm/opcodes.ts";
import { DEVICES, type Program } from "../../vm/program.ts";
import { type CheckedFunction, type Instruction, validate } from "../../vm/validator.ts";
import { printable } from "../core/problem.ts";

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
  let depth = 0;
  const lines = instructions.map((instruction, at) => {
    const { op } = instruction;
    if (op === Op.Else || op === Op.End) depth--;
    const line = `${String(at).padStart(6)}  ${"  ".repeat(depth)}${OPCODES[op][0]} ${operandText(program, instruction)}`;
    if (instruction.end > 0) depth++;
    return line.trimEnd();
  });
  return ["", `function ${name} (${parameters} parameters, ${locals} locals)`, ...lines];
}

export function disassemble(program: Program): string {
  const lines = [
    ...program.globals.map(({ name, initial }) => `global ${name} = ${initial}`),
    ...program.arrays.map(({ name, type, length, initial }) =>
      `array ${name}: ${type}(${length}) ${initial.length > 0 ? `= ${initial.join(" ")}` : ""}`.trimEnd(),
    ),
    ...program.texts.map((text, index) => `text ${index} = ${JSON.stringify(text)}`),
    ...validate(program).flatMap((checked) => listFunction(program, checked)),
  ];
  return lines.map(printable).join("\n");
}
