/** What the compiler tells the debugger. None of it goes into a cartridge. */
import type { Program } from "../../vm/program.ts";

export interface SourceFile {
  path: string;
  text: string;
  /** It is part of "tilecart/console", and not of the game. */
  isConsole?: boolean;
}

/** A place in the rules. */
export interface Site {
  path: string;
  /** In the file's text. */
  offset: number;
  /** The function that it is written in. */
  within: string;
}

export interface DebugInfo {
  /** The cartridge's program, with its traces put in. Its variables have the same numbers. */
  program: Program;
  files: SourceFile[];
  /**
   * By function and instruction, for each loop, call and instruction that can fault: where it is written,
   * and then each call through which it was inlined.
   */
  sites: Record<number, Site[] | undefined>[];
  /** By function, for those that stand for a trace: its strings, with null in the place of each value. */
  traces: ((string | null)[] | undefined)[];
}
