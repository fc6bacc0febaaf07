/** How the tools say what is wrong with an input, and where. */

export interface Problem {
  /** An error cost a level or a file. A warning cost nothing. */
  severity: "error" | "warning";
  message: string;
  file?: string;
  line?: number;
  column?: number;
  /** The place in a binary file. */
  byte?: number;
  /** Counts from 1. */
  level?: number;
  /** Lets an editor point at it. The message names the cell too. */
  cell?: { x: number; y: number };
  /** What an option would do about it. Only the command line shows this. */
  remedy?: string;
}

export function hasError(problems: Problem[]): boolean {
  return problems.some(({ severity }) => severity === "error");
}

/** Makes text from a file safe for a terminal: control characters are shown, not obeyed. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u{${control.charCodeAt(0).toString(16)}}`,
  );
}

/** For example `tower.lvl:5:37: unknown field code "FX" at 3/2`. */
export function describeProblem({ file, line, column, byte, level, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  const parts = [place, byte === undefined ? "" : `byte ${byte}`, level ? `level ${level}` : "", message];
  return printable(parts.filter(Boolean).join(": "));
}

/** Input that cannot be used at all. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: Problem[];

  constructor(...problems: Omit<Problem, "severity">[]) {
    const errors = problems.map((problem): Problem => ({ severity: "error", ...problem }));
    super(errors.map(describeProblem).join("\n"));
    this.problems = errors;
  }
}

/** Names the file in the errors of a reader that knows only its text. */
export function inFile<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(...error.problems.map((problem) => ({ file, ...problem })));
  }
}
