/** A rules file, parsed, and the error that points into one. */
import type { Program, Span } from "oxc-parser";
import { InputError, printable } from "../core/problem.ts";
import { tooDeepAt } from "./depth.ts";

export type Parse = typeof import("oxc-parser").parseSync;

const TOO_DEEP = "this is nested too deeply";
/** How much of a long line is shown on each side of the caret. */
const QUOTED_COLUMNS = 120;

class CompileError extends InputError {
  constructor(source: Source, at: number, message: string) {
    const before = source.text.slice(0, at).split("\n");
    const column = before[before.length - 1].length + 1;
    super({ file: source.path, line: before.length, column, message });
    const line = source.text.split("\n")[before.length - 1].replace(/[\t\r]/g, " ");
    const start = Math.max(0, column - 1 - QUOTED_COLUMNS);
    const shown = printable(line.slice(start, column + QUOTED_COLUMNS).trimEnd());
    this.message += `\n  ${shown}\n  ${" ".repeat(column - 1 - start)}^`;
  }
}

export class Source {
  readonly path: string;
  readonly text: string;
  readonly tree: Program;

  constructor(path: string, text: string, parse: Parse) {
    this.path = path;
    this.text = text;
    const tooDeep = tooDeepAt(text);
    if (tooDeep !== null) throw new CompileError(this, tooDeep, TOO_DEEP);
    const { program, errors } = parse(path, text, {
      lang: "ts",
      sourceType: "module",
      preserveParens: false,
      showSemanticErrors: true,
    });
    if (errors.length > 0)
      throw new CompileError(this, errors[0].labels.at(-1)?.start ?? 0, errors[0].message);
    this.tree = program;
  }

  fail(node: Span, message: string): never {
    throw new CompileError(this, node.start, message);
  }

  /** Blames `node` if the work runs out of stack, as a chain of thousands of constants or calls does. */
  bounded<T>(node: Span, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof RangeError) this.fail(node, TOO_DEEP);
      throw error;
    }
  }

  /** Names the syntax after its node: "TryStatement" is "a try statement". */
  unsupported(node: Span & { type: string }): never {
    const words = node.type
      .replace(/^TS/, "")
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    this.fail(node, `${/^[aeiou]/.test(words) ? "an" : "a"} ${words} is not in the rules language`);
  }
}
