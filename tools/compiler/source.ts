/** A rules file, parsed, and the error that points into one. */
import type { Program, Span } from "oxc-parser";
import type { SourceFile } from "../debug/debug-info.ts";
import { InputError } from "../io/problem.ts";
import { placeIn } from "../io/source-place.ts";
import { tooDeepAt } from "./depth.ts";

export type Parse = typeof import("oxc-parser").parseSync;

const TOO_DEEP = "this is nested too deeply";

class CompileError extends InputError {
  constructor(source: Source, at: number, message: string) {
    const { line, column, quotation } = placeIn(source.text, at);
    super({ file: source.path, line, column, message });
    this.message += `\n${quotation}`;
  }
}

export class Source {
  readonly path: string;
  readonly text: string;
  readonly isConsole: boolean;
  readonly tree: Program;

  constructor({ path, text, isConsole = false }: SourceFile, parse: Parse) {
    this.path = path;
    this.text = text;
    this.isConsole = isConsole;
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
