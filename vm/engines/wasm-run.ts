/** `Machine.runAll` as WebAssembly, so that a whole replay is one call. It must do exactly what the machine does. */
import { Entry, LIMITS } from "../program.ts";
import { Key, Register } from "../registers.ts";
// prettier-ignore
import {
  ADD, BLOCK, BR, BR_IF, BUDGET, CALL, CONST, DROP, END, EQZ, FIRST_FUNCTION, GE_UNSIGNED, GET, GT, I32, IF,
  LEVEL_SIZE, LOOP, LT, NO_RESULT, pushConstant, pushUnsigned, SELECT, SET, SET_GLOBAL, SHL, SUB, TEE,
} from "./wasm-code.ts";

// prettier-ignore
const LOAD = 0x28, STORE = 0x36, NE = 0x47, LE = 0x4c, AND = 0x71, SHR = 0x75;
/** The parameters, and then the locals. The runs lie in memory from `AT` up to `LAST`. */
const [SIZE, AT, LAST, INPUT, LEFT, PASSED] = [0, 1, 2, 3, 4, 5];
export const RUN_PARAMETERS = 3;

function constant(value: number): number[] {
  const out: number[] = [];
  pushConstant(out, value);
  return out;
}

/** The registers are the first words of memory. */
function access(instruction: number, register: Register): number[] {
  const out = [instruction, 0];
  pushUnsigned(out, 4 * register);
  return out;
}

const read = (register: Register): number[] => [CONST, 0, ...access(LOAD, register)];
const write = (register: Register, ...value: number[]): number[] => [
  CONST,
  0,
  ...value,
  ...access(STORE, register),
];

// prettier-ignore
export function runBody(): number[] {
  return [
    1, 3, I32,
    GET, SIZE, SET_GLOBAL, LEVEL_SIZE,
    BLOCK, NO_RESULT,
      LOOP, NO_RESULT, // For each run
        GET, AT, GET, LAST, GE_UNSIGNED, BR_IF, 1,
        GET, AT, LOAD, 0, 0, SET, INPUT,
        GET, AT, LOAD, 0, 4, SET, LEFT,
        GET, AT, CONST, 8, ADD, SET, AT,
        LOOP, NO_RESULT, // For each frame, or stretch of sleep
          GET, LEFT, CONST, 0, LE, BR_IF, 1,
          ...read(Register.Outcome), BR_IF, 2,
          ...write(Register.Acted, CONST, 0),
          ...write(Register.Sound, CONST, 0),
          ...read(Register.Wake), ...read(Register.Frame), SUB, TEE, PASSED,
          GET, LEFT, GET, PASSED, GET, LEFT, LT, SELECT,
          CONST, 0, ...read(Register.Wake), ...read(Register.Frame), GT, SELECT, SET, PASSED,
          GET, INPUT, ...read(Register.Input), NE, IF, NO_RESULT,
            ...write(Register.Input, GET, INPUT),
            ...write(Register.Keypad, GET, INPUT, ...constant(255), ...constant(255 | Key.Action3),
              GET, INPUT, ...constant(Key.Click), AND, SELECT, AND),
            ...write(Register.PointerX, GET, INPUT, CONST, 14, SHL, CONST, 22, SHR),
            ...write(Register.PointerY, GET, INPUT, CONST, 4, SHL, CONST, 22, SHR),
            CONST, 0, SET, PASSED,
          END,
          GET, PASSED, EQZ, IF, NO_RESULT,
            ...constant(LIMITS.budget), SET_GLOBAL, BUDGET,
            CONST, 0, CALL, FIRST_FUNCTION + Entry.Frame, DROP,
            CONST, 1, SET, PASSED,
          END,
          ...write(Register.Frame, ...read(Register.Frame), GET, PASSED, ADD),
          GET, LEFT, GET, PASSED, SUB, SET, LEFT,
          BR, 0,
        END,
      END,
    END,
    CONST, 0, END,
  ];
}
