/** The compiler: from a game's main module to a validated program. docs/rules-language.md has the subset. */
import { CartridgeError } from "../../vm/fault.ts";
import { ENTRY_POINTS, type Program } from "../../vm/program.ts";
import { CodeError, validate } from "../../vm/validator.ts";
import { emit } from "./emit.ts";
import { inlineCalls } from "./inline.ts";
import type { Routine } from "./ir.ts";
import { Module } from "./module.ts";
import { type Parse, Source } from "./source.ts";

export interface CompileInput {
  main: { path: string; text: string };
  /** Finds what `specifier` means in the file at `from`; null if there is no such file. */
  resolve: (specifier: string, from: string) => { path: string; text: string } | null;
  pictures: Record<string, number>;
  sounds: string[];
  /** The parser is native code, so the caller loads it. */
  parse: Parse;
}

export function compile({ main, resolve, pictures, sounds, parse }: CompileInput): Program {
  const assets = { pictures, sounds, texts: [""] };
  const modules = new Map<string, Module>();
  function load({ path, text }: CompileInput["main"]): Module {
    const known = modules.get(path);
    if (known) return known;
    const module = new Module(new Source(path, text, parse), assets);
    modules.set(path, module);
    module.read((from, specifier) =>
      load(resolve(specifier.value, from.path) ?? from.fail(specifier, `cannot find "${specifier.value}"`)),
    );
    return module;
  }

  const root = load(main);
  for (const module of modules.values()) module.compile();
  const start = { start: 0, end: 0 };
  const entries = ENTRY_POINTS.map((name): Routine => {
    const entry = root.findExport(name);
    return entry?.kind === "function"
      ? entry
      : root.source.fail(start, `a game must export a function "${name}"`);
  });
  // Checked before inlining, while each error still belongs to the function that was written.
  const { program, routines } = emit(entries, assets.texts);
  try {
    validate(program);
  } catch (error) {
    if (!(error instanceof CartridgeError)) throw error;
    const culprit =
      error instanceof CodeError ? routines[error.functionIndex] : { source: root.source, node: start };
    culprit.source.fail(culprit.node, error.message);
  }
  root.source.bounded(start, () => inlineCalls(entries));
  return emit(entries, assets.texts).program;
}
