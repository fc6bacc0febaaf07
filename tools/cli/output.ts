/** What the commands print, and their exit codes. Results go to standard output, all else to standard error. */
import { fstatSync, writeSync } from "node:fs";
import { CartridgeError, MachineFault } from "../../vm/fault.ts";
import type { Trace } from "../debug/debugger.ts";
import { SourceFault } from "../debug/source-fault.ts";
import { describeProblem, InputError, printable, type Problem } from "../io/problem.ts";

export const EXIT_FAILED = 1;
export const EXIT_WRONG_CALL = 2;

/** A call that is wrong in a way that the argument parser cannot see. */
export class UsageError extends Error {}

export const STDOUT = 1;
export const STDERR = 2;
const closed = new Set<number>();

/** Writes without Node's streams, which take a tenth of a short command's time to load. */
function writeDirectly(descriptor: number, text: string): void {
  // A Windows console takes bytes in its own code page, and only the stream converts to that.
  if (process.platform === "win32" && fstatSync(descriptor).isCharacterDevice())
    return void (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
  let rest = Buffer.from(text);
  while (rest.length > 0 && !closed.has(descriptor)) {
    try {
      rest = rest.subarray(writeSync(descriptor, rest));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader that has had enough, such as `head`, changes no exit code. A full pipe is waited for.
      if (code === "EPIPE" || code === "EOF") closed.add(descriptor);
      else if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      else throw error;
    }
  }
}

/** All that the commands print goes through here. */
export const terminal = { write: writeDirectly };

export function print(text: string): void {
  terminal.write(STDOUT, `${text}\n`);
}

/** Nobody reads the results any more, so work that only makes more of them can stop. */
export function isOutputClosed(): boolean {
  return closed.has(STDOUT);
}

/** JSON leaves some control characters as they are, which a terminal would obey. */
export function printJson(value: unknown): void {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escape));
}

export function printProblems(problems: Problem[]): void {
  for (const problem of problems) {
    const remedy = problem.remedy ? `; ${problem.remedy}` : "";
    terminal.write(STDERR, `${problem.severity}: ${describeProblem(problem)}${remedy}\n`);
  }
}

let areTracesMuted = false;

export function printTrace({ line }: Trace): void {
  if (!areTracesMuted) terminal.write(STDERR, `${line}\n`);
}

/** For work that plays again what has been traced already. */
export function withoutTraces<T>(work: () => T): T {
  areTracesMuted = true;
  try {
    return work();
  } finally {
    areTracesMuted = false;
  }
}

const QUIET_MS = 500;
let shownAt = 0;

/** A line that overwrites itself, on a terminal and once the work has taken a while. */
export function showProgress(text: () => string): void {
  const now = process.uptime() * 1000;
  if (now < Math.max(QUIET_MS, shownAt + 100) || !process.stderr.isTTY) return;
  shownAt = now;
  process.stderr.write(`\r${text()}\x1b[K`);
}

export function clearProgress(): void {
  if (shownAt > 0) process.stderr.write("\r\x1b[K");
  shownAt = 0;
}

/** Gives a cartridge's refusal or fault the file and level that it came from. */
export function blaming<T>(file: string, level: number | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof SourceFault) throw error;
    if (error instanceof CartridgeError || error instanceof MachineFault)
      throw new InputError({ file, level, message: error.message });
    if (!(error instanceof InputError)) throw error;
    throw new InputError(...error.problems.map((problem) => ({ file, level, ...problem })));
  }
}

export function printError(error: unknown): void {
  clearProgress();
  const message = error instanceof Error ? error.message : String(error);
  const hasLines = error instanceof InputError || error instanceof SourceFault;
  // An indented line says more about the line before.
  for (const line of hasLines ? message.split("\n") : [printable(message)])
    terminal.write(STDERR, `${line.startsWith("  ") ? "" : "error: "}${line}\n`);
}

export function reportFailure(error: unknown): void {
  printError(error);
  process.exitCode = error instanceof UsageError ? EXIT_WRONG_CALL : EXIT_FAILED;
}
