/** Checks a program as the machine will at load, and blames the declaration that is the cause. */
import { CartridgeError } from "../../vm/fault.ts";
import { ramSize } from "../../vm/memory.ts";
import { ARRAY_TYPES, LIMITS } from "../../vm/program.ts";
import { CodeError, validate } from "../../vm/validator.ts";
import type { Emitted } from "./emit.ts";
import type { ArrayVariable, Declared } from "./ir.ts";

export interface Refusal {
  culprit: Declared;
  message: string;
}

const bytesOf = ({ type, length }: ArrayVariable): number => ARRAY_TYPES[type].BYTES_PER_ELEMENT * length;

function indexOfLargest(sizes: number[]): number {
  return sizes.reduce((best, size, at) => (size > sizes[best] ? at : best), 0);
}

export function invalidCode({ program, routines, arrays }: Emitted): Refusal | undefined {
  try {
    validate(program);
    return undefined;
  } catch (error) {
    if (!(error instanceof CartridgeError)) throw error;
    if (error instanceof CodeError)
      return {
        culprit: routines[error.functionIndex],
        message: `${error.message}; split "${routines[error.functionIndex].name}" into smaller parts`,
      };
    const isRam = ramSize(program) > LIMITS.ramBytes;
    const sizes = isRam ? arrays.map(bytesOf) : program.functions.map(({ code }) => code.length);
    const largest = indexOfLargest(sizes);
    const culprit = (isRam ? arrays : routines)[largest];
    return {
      culprit,
      message: `${error.message}; "${culprit.name}" takes the most, ${sizes[largest]}, so make that smaller`,
    };
  }
}

export function tooManyNames({ routines, globals, arrays }: Emitted): Refusal | undefined {
  const lists = Object.entries({ functions: routines, "top-level variables": globals, arrays });
  const [what, list] = lists.find(([, { length }]) => length > LIMITS.names) ?? [];
  const advice =
    list === routines
      ? "let one take a parameter where several are alike"
      : "put those that are alike in one array";
  return (
    list && {
      culprit: list[LIMITS.names],
      message: `a game can use at most ${LIMITS.names} ${what}; ${advice}`,
    }
  );
}
