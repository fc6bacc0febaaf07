/** The compiler: from a game's main module to a validated program. docs/rules-language.md has the subset. */
import type { Program } from "../../vm/program.ts";
import { MAP_LAYERS } from "../../vm/registers.ts";
import { BYTE_TILES } from "../../vm/types.ts";
import type { DebugInfo, SourceFile } from "../debug/debug-info.ts";
import { emit, type Emitted } from "./emit.ts";
import { checkEntries, type Entries, findEntries } from "./entries.ts";
import { Errors } from "./errors.ts";
import { checkDrawnTexts, fillFontTables } from "./font-tables.ts";
import { inlineCalls } from "./inline.ts";
import type { Routine } from "./ir.ts";
import { invalidCode, type Refusal, tooManyNames } from "./limits.ts";
import { Module } from "./module.ts";
import { VariableRanges } from "./ranges.ts";
import type { Assets, Pass, Tiles } from "./scope.ts";
import { type Parse, Source } from "./source.ts";
import { requireNoChanges } from "./trace.ts";

export interface CompileInput {
  main: SourceFile;
  /** Finds what `specifier` means in the file at `from`; null if there is no such file. */
  resolve: (specifier: string, from: string) => SourceFile | null;
  art: Tiles;
  /** Of the tile map. */
  layers?: number;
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

const CONSOLE = "tilecart/console";

/** Compiles every function of every module. Gives the entry points that have no error. */
function compilePass(
  { main, resolve, parse }: CompileInput,
  sources: Map<string, Source>,
  kept: Pick<Pass, "assets" | "errors" | "ranges" | "assigned" | "unknownResults">,
): Entries {
  const modules = new Map<string, Module>();
  const pass: Pass = { ...kept, pending: [], numbers: 0, callbacks: 0, isInConsole };
  function load(file: SourceFile): Module {
    const { path } = file;
    const known = modules.get(path);
    if (known) return known;
    const source = sources.get(path) ?? new Source(file, parse);
    const module = new Module(source, pass);
    sources.set(path, source);
    modules.set(path, module);
    module.read((from, specifier) => {
      const missing = `cannot find "${specifier.value}"; import from "${CONSOLE}", or from a file of the game as "./name.ts"`;
      return pass.errors.attempt(() =>
        from.bounded(specifier, () =>
          load(resolve(specifier.value, from.path) ?? from.fail(specifier, missing)),
        ),
      );
    });
    return module;
  }
  let consoleModule: Module | undefined;
  function isInConsole(name: string): boolean {
    return (consoleModule ??= load(resolve(CONSOLE, main.path)!)).findExport(name) !== undefined;
  }
  function compilePending(): void {
    // The list grows as calls are met.
    for (const compileBody of pass.pending) compileBody();
    pass.pending.length = 0;
  }

  const root = load(main);
  const functions = [...modules.values()].flatMap((module) => module.defineAll());
  const entries = findEntries(root);
  compilePending();
  for (const unreached of functions) {
    unreached.check();
    compilePending();
  }
  return entries;
}

/** A use may come before the assignment that changes its meaning, so passes go on until one learns nothing. */
function compileModules(
  input: CompileInput,
  sources: Map<string, Source>,
  assets: Assets,
  errors: Errors,
): Routine[] {
  const [ranges, assigned, unknownResults] = [new VariableRanges(), new Set<string>(), new Set<string>()];
  for (;;) {
    const learnt = assigned.size + unknownResults.size;
    const earlier = errors.take();
    assets.traces = [];
    assets.textUses = new Map();
    const entries = compilePass(input, sources, { assets, errors, ranges, assigned, unknownResults });
    // An unknown result hides the errors that follow from it, and in a recursion that can be the cause too.
    if (errors.isEmpty && unknownResults.size > 0) for (const error of earlier) errors.add(error);
    if (ranges.needAnotherPass() || assigned.size + unknownResults.size > learnt) continue;
    checkEntries(entries, errors);
    assets.drawnTexts = checkDrawnTexts(entries.get("draw"), assets, errors);
    for (const trace of assets.traces) errors.attempt(() => requireNoChanges(trace));
    return [...entries.values()];
  }
}

function refuse({ culprit, message }: Refusal): never {
  return culprit.source.fail(culprit.node, message);
}

/** Nothing for a game that fits the tile map of a version 1 cartridge. */
function declaredLayers({ layers, art }: Assets): number | undefined {
  return layers > MAP_LAYERS || art.tileCount > BYTE_TILES ? layers : undefined;
}

/** `cartridge` is the program without traces, if this is the one with them. */
function generate(entries: Routine[], assets: Assets, cartridge?: Emitted): Emitted {
  // Checked before inlining, while each error still belongs to the function that was written.
  const written = emit(entries, assets.texts, assets.layers);
  let refusal = invalidCode(written);
  if (refusal) refuse(refusal);
  fillFontTables(written.arrays, assets);
  const layers = cartridge ? cartridge.program.layers : declaredLayers(assets);
  const originals = written.routines.map(({ body, locals }) => ({ body, locals }));
  for (const maxSize of INLINING_SIZES) {
    inlineCalls(entries, maxSize);
    const inlined = emit(entries, assets.texts, layers, cartridge);
    refusal = tooManyNames(inlined) ?? invalidCode(inlined);
    if (!refusal) return inlined;
    written.routines.forEach((routine, at) => Object.assign(routine, originals[at]));
  }
  return refuse(refusal!);
}

export function compile(input: CompileInput): Compiled {
  const { art, layers = MAP_LAYERS, sounds, tunes } = input;
  const sources = new Map<string, Source>();
  const assets: Assets = {
    art,
    layers,
    sounds,
    tunes,
    texts: [""],
    textUses: new Map(),
    drawnTexts: new Set(),
    isTracing: false,
    hasLeftOutTraces: false,
    traces: [],
  };
  function withTraces(cartridge?: Emitted): Emitted {
    const tracing = { ...assets, texts: [...assets.texts], isTracing: true };
    const errors = new Errors();
    const traced = errors.reporting(() => compileModules(input, sources, tracing, errors));
    return errors.reporting(() => generate(traced, tracing, cartridge));
  }
  const errors = new Errors();
  const entries = errors.reporting(() => {
    const found = compileModules(input, sources, assets, errors);
    // This throws for the same errors, and for those in the traces too.
    if (!errors.isEmpty && assets.hasLeftOutTraces) withTraces();
    return found;
  });
  const cartridge = errors.reporting(() => generate(entries, assets));

  function debugInfo(): DebugInfo {
    const { program, routines, sites } = assets.hasLeftOutTraces ? withTraces(cartridge) : cartridge;
    const files = [...sources.values()].map(({ path, text, isConsole }) => ({ path, text, isConsole }));
    return { program, files, sites, traces: routines.map(({ traceWords }) => traceWords) };
  }
  return { program: cartridge.program, debugInfo };
}
