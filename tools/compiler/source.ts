/** A rules file, parsed, and the error that points into one. */
import type { Program, Span } from "oxc-parser";
import { InputError, printable } from "../problem.ts";

export type Parse = typeof import("oxc-parser").parseSync;

class CompileError extends InputError {
  constructor(source: Source, at: number, message: string) {
    const before = source.text.slice(0, at).split("\n");
    const column = before[before.length - 1].length + 1;
    super({ file: source.path, line: before.length, column, message });
    const line = source.text.split("\n")[before.length - 1].replace(/[\t\r]/g, " ");
    this.message += `\n  ${printable(line.trimEnd())}\n  ${" ".repeat(column - 1)}^`;
  }
}

export class Source {
  readonly path: string;
  readonly text: string;
  readonly tree: Program;

  constructor(path: string, text: string, parse: Parse) {
    this.path = path;
    this.text = text;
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

  /** Names the syntax after its node: "TryStatement" is "a try statement". */
  unsupported(node: Span & { type: string }): never {
    const words = node.type
      .replace(/^TS/, "")
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    this.fail(node, `${/^[aeiou]/.test(words) ? "an" : "a"} ${words} is not in the rules language`);
  }
}
