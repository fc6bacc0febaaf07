/** What the readers of one input share: where problems go, and how far the input may still expand. */
import type { DecodeOptions } from "../../vm/cartridge/sections.ts";
import { MAX_EXPANSION } from "../io/limits.ts";
import { InputError, type Problem } from "../io/problem.ts";

export interface Reading extends DecodeOptions {
  /** The name of the file being read. */
  file: string;
  problems: Problem[];
  budget: { left: number };
  /** The label that the user gave for text files. */
  encoding?: string;
}

export function startReading(file: string, problems: Problem[], encoding?: string): Reading {
  return { file, problems, budget: { left: MAX_EXPANSION }, encoding };
}

/** Call before making `size` cells or moves. */
export function spend({ file, budget }: Reading, size: number): void {
  budget.left -= size;
  if (budget.left < 0) {
    throw new InputError({
      file,
      message: `the input expands to more than ${MAX_EXPANSION} cells and moves`,
    });
  }
}

/** Runs `read`. If it finds nothing usable, that is reported, and the rest of the input goes on. */
export function tryOrReport<Result>(problems: Problem[], read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
