/** The compiler: from a game's main module to a validated program. docs/rules-language.md has the subset. */
import { ENTRY_POINTS, type Program } from "../../vm/program.ts";
import type { DebugInfo, SourceFile } from "../debug/debug-info.ts";
import { emit, type Emitted } from "./emit.ts";
import { fillFontTables } from "./font-tables.ts";
import { inlineCalls } from "./inline.ts";
import type { Routine } from "./ir.ts";
import { invalidCode, type Refusal, tooManyNames } from "./limits.ts";
import { Module } from "./module.ts";
import { VariableRanges } from "./ranges.ts";
import type { Assets, Tiles } from "./scope.ts";
import { type Parse, Source } from "./source.ts";
import { requireNoChanges } from "./trace.ts";

export interface CompileInput {
  main: SourceFile;
  /** Finds what `specifier` means in the file at `from`; null if there is no such file. */
  resolve: (specifier: string, from: string) => SourceFile | null;
  art: Tiles;
  sounds: string[];
  tunes: string[];
  /** The parser is native code, so the caller loads it. */
  parse: Parse;
}

export interface Compiled {
  program: Program;
  /** Compiles the traces too, and so may throw for an error in one. */
  debugInfo: () => DebugInfo;
}

/**
 * The largest function to inline, in instructions. Copies above the first size would cost more to load than
 * their calls cost to run. The others are for a program that would not fit the machine.
 */
const INLINING_SIZES = [400, 100, 25, 6, 0];

/** Gives the main module, with every function compiled. */
function compileModules(
  { main, resolve, parse }: CompileInput,
  assets: Assets,
  sources: Map<string, Source>,
): Module {
  const modules = new Map<string, Module>();
  const ranges = new VariableRanges();
  function load(file: SourceFile): Module {
    const { path } = file;
    const known = modules.get(path);
    if (known) return known;
    const source = sources.get(path) ?? new Source(file, parse);
    const module = new Module(source, assets, ranges);
    sources.set(path, source);
    modules.set(path, module);
    module.read((from, specifier) =>
      from.bounded(specifier, () =>
        load(resolve(specifier.value, from.path) ?? from.fail(specifier, `cannot find "${specifier.value}"`)),
      ),
    );
    return module;
  }
  do {
    modules.clear();
    load(main);
    for (const module of modules.values()) module.compile();
  } while (ranges.needAnotherPass());
  return load(main);
}

function refuse({ culprit, message }: Refusal): never {
  return culprit.source.fail(culprit.node, message);
}

/** `cartridge` is the program without traces, if this is the one with them. */
function generate(root: Module, assets: Assets, cartridge?: Emitted): Emitted {
  const entries = ENTRY_POINTS.map((name): Routine => {
    const entry = root.findExport(name);
    return entry?.kind === "function"
      ? entry
      : root.source.fail({ start: 0, end: 0 }, `a game must export a function "${name}"`);
  });
  // Checked before inlining, while each error still belongs to the function that was written.
  const written = emit(entries, assets.texts);
  let refusal = invalidCode(written);
  if (refusal) refuse(refusal);
  fillFontTables(written.arrays, assets);
  const originals = written.routines.map(({ body, locals }) => ({ body, locals }));
  for (const maxSize of INLINING_SIZES) {
    inlineCalls(entries, maxSize);
    const inlined = emit(entries, assets.texts, cartridge);
    refusal = tooManyNames(inlined) ?? invalidCode(inlined);
    if (!refusal) return inlined;
    written.routines.forEach((routine, at) => Object.assign(routine, originals[at]));
  }
  return refuse(refusal!);
}

export function compile(input: CompileInput): Compiled {
  const { art, sounds, tunes } = input;
  const sources = new Map<string, Source>();
  const assets: Assets = {
    art,
    sounds,
    tunes,
    texts: [""],
    isTracing: false,
    hasLeftOutTraces: false,
    traces: [],
  };
  const cartridge = generate(compileModules(input, assets, sources), assets);

  function withTraces(): Emitted {
    const tracing = { ...assets, texts: [...assets.texts], isTracing: true };
    const root = compileModules(input, tracing, sources);
    tracing.traces.forEach(requireNoChanges);
    return generate(root, tracing, cartridge);
  }
  function debugInfo(): DebugInfo {
    const { program, routines, sites } = assets.hasLeftOutTraces ? withTraces() : cartridge;
    const files = [...sources.values()].map(({ path, text, isConsole }) => ({ path, text, isConsole }));
    return { program, files, sites, traces: routines.map(({ traceWords }) => traceWords) };
  }
  return { program: cartridge.program, debugInfo };
}
