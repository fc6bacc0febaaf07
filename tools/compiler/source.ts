/** A rules file, parsed, and the ways to fail at a place in it. */
import type { Program, Span } from "oxc-parser";
import type { SourceFile } from "../debug/debug-info.ts";
import { lacksSyntax } from "./advice.ts";
import { tooDeepAt } from "./depth.ts";
import { CompileError, FatalError } from "./errors.ts";

export type Parse = typeof import("oxc-parser").parseSync;

const TOO_DEEP = "this is nested too deeply; split it into smaller functions or variables";

export class Source {
  readonly path: string;
  readonly text: string;
  readonly isConsole: boolean;
  /** Empty if there are syntax errors, since what the parser makes of such a file is a guess. */
  readonly statements: Program["body"];
  readonly syntaxErrors: CompileError[];

  constructor({ path, text, isConsole = false }: SourceFile, parse: Parse) {
    this.path = path;
    this.text = text;
    this.isConsole = isConsole;
    const tooDeep = tooDeepAt(text);
    if (tooDeep !== null) throw new FatalError(this, tooDeep, TOO_DEEP);
    const { program, errors } = parse(path, text, {
      lang: "ts",
      sourceType: "module",
      preserveParens: false,
      showSemanticErrors: true,
    });
    this.syntaxErrors = errors.map(
      ({ labels, message, helpMessage }) =>
        new CompileError(
          this,
          labels.at(-1)?.start ?? 0,
          helpMessage ? `${message}; ${helpMessage}` : message,
        ),
    );
    this.statements = errors.length > 0 ? [] : program.body;
  }

  fail(node: Span, message: string, topic?: string): never {
    throw new CompileError(this, node.start, message, topic);
  }

  /** Fails, and ends the compile. */
  abort(node: Span, message: string): never {
    throw new FatalError(this, node.start, message);
  }

  /** Blames `node` if the work runs out of stack, as a chain of thousands of constants or calls does. */
  bounded<T>(node: Span, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof RangeError) this.abort(node, TOO_DEEP);
      throw error;
    }
  }

  unsupported(node: Span & { type: string }): never {
    this.fail(node, lacksSyntax(node.type));
  }

  /** Names what is declared at `node`. Unlike the compiler's objects, it is the same in every pass. */
  keyOf(node: Span): string {
    return `${this.path}:${node.start}`;
  }
}
