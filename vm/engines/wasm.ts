/**
 * The engine for `tilecart verify` and for searches. It translates to WebAssembly, which is fast from the
 * first frame, where JavaScript must warm up first. It behaves exactly as the interpreter does.
 */
import { ByteWriter } from "../bytes.ts";
import { MachineFault } from "../fault.ts";
import { Memory, ramSize } from "../memory.ts";
import type { Op } from "../opcodes.ts";
import { Entry, ENTRY_POINTS, LIMITS, type Program } from "../program.ts";
import { Outcome, Register } from "../registers.ts";
import type { Cartridge } from "../types.ts";
import { validate } from "../validator.ts";
import { calculate, fillWithin, type Processor, type Runs } from "./engine.ts";
import {
  BUDGET,
  CALL,
  CONST,
  END,
  FAULTS,
  FIRST_FUNCTION,
  GET,
  I32,
  LEVEL_SIZE,
  pushConstant,
  pushUnsigned,
  SET_GLOBAL,
  wasmBody,
} from "./wasm-code.ts";
import { RUN_PARAMETERS, runBody } from "./wasm-run.ts";

const PAGE_BYTES = 1 << 16;
/** How many numbers of a replay are handed over at once. A short stretch lets the engine swap in better code. */
const RUN_WORDS = 512;
const HEADER = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
const SECTIONS = { types: 1, imports: 2, functions: 3, globals: 6, exports: 7, code: 10 };
/** In the order of their numbers, with their parameter counts. */
const IMPORTS = Object.entries({ fault: 2, fill: 5, divide: 3 });

/** Takes the level's size, and calls an entry point with a full budget. */
function entryBody(entry: number): number[] {
  const out = [0, GET, 0, SET_GLOBAL, LEVEL_SIZE];
  pushConstant(out, LIMITS.budget);
  out.push(SET_GLOBAL, BUDGET, CONST, 0, CALL, FIRST_FUNCTION + entry, END);
  return out;
}

/** Type n takes n integers and gives one. The level lies after RAM, and a stretch of a replay after that. */
export function translateToWasm(program: Program): Uint8Array<ArrayBuffer> {
  const functions = validate(program);
  const memory = new Memory(program);
  const level = new Uint8Array(memory.state.buffer, ramSize(program));
  const out = new ByteWriter();
  function section<T>(id: number, items: readonly T[], write: (content: ByteWriter, item: T) => void): void {
    const content = new ByteWriter();
    content.list(items, (item) => write(content, item));
    out.byte(id);
    out.blob(content.finish());
  }
  const raw = (content: ByteWriter, bytes: number[]): void => content.raw(new Uint8Array(bytes));
  const named = (name: string, ...rest: number[]): number[] => [1, name.charCodeAt(0), ...rest];
  const types = Array.from({ length: LIMITS.locals + 2 }, (_, count) => [
    0x60,
    count,
    ...Array(count).fill(I32),
    1,
    I32,
  ]);
  const imports = [
    ...IMPORTS.map(([, count], at) => named("h", ...named(`${at}`, 0, count))),
    named("h", ...named("m", 2, 0, 0)),
  ];
  const exports = [...ENTRY_POINTS, "run"].map((_, entry) => {
    const bytes = named(`${entry}`, 0);
    pushUnsigned(bytes, FIRST_FUNCTION + functions.length + entry);
    return bytes;
  });
  const bodies = [
    ...functions.map((checked, index) => wasmBody(checked, index, memory, level)),
    ...ENTRY_POINTS.map((_, entry) => entryBody(entry)),
    runBody(),
  ];
  // Each function takes its depth too, and an entry point only the level's size.
  const typeNumbers = [
    ...functions.map(({ parameters }) => parameters + 1),
    ...ENTRY_POINTS.map(() => 1),
    RUN_PARAMETERS,
  ];

  out.raw(HEADER);
  section(SECTIONS.types, types, raw);
  section(SECTIONS.imports, imports, raw);
  section(SECTIONS.functions, typeNumbers, (content, type) => content.byte(type));
  section(SECTIONS.globals, [BUDGET, LEVEL_SIZE], (content) => raw(content, [I32, 1, CONST, 0, END]));
  section(SECTIONS.exports, exports, raw);
  section(SECTIONS.code, bodies, (content, body) => content.blob(new Uint8Array(body)));
  return out.finish();
}

const modules = new WeakMap<Program, WebAssembly.Module>();

/** `bytes` saves the translation where it has been done beforehand. */
export function webAssembly(
  { rom: { program }, levels }: Cartridge,
  bytes?: Uint8Array<ArrayBuffer>,
): Processor {
  const module = modules.get(program) ?? new WebAssembly.Module(bytes ?? translateToWasm(program));
  modules.set(program, module);
  const levelBytes = levels.reduce((most, { data }) => Math.max(most, data.length), 0);
  const runsAt = 4 * Math.ceil((ramSize(program) + levelBytes) / 4);
  const pages = new WebAssembly.Memory({ initial: Math.ceil((runsAt + 4 * RUN_WORDS) / PAGE_BYTES) });
  const runsCopy = new Int32Array(pages.buffer, runsAt, RUN_WORDS);
  const memory = new Memory(program, pages.buffer);
  const levelCopy = new Uint8Array(pages.buffer, ramSize(program));
  const host = [
    (fault: number, index: number): never => {
      throw new MachineFault(FAULTS[fault], program.functions[index].name);
    },
    (value: number, start: number, end: number, array: number, budget: number): number =>
      fillWithin(budget, memory.arrays[array], value, start, end),
    (a: number, b: number, op: Op): number => calculate(op, a, b),
  ];
  const { exports } = new WebAssembly.Instance(module, {
    h: { ...host, m: pages } as unknown as WebAssembly.ModuleImports,
  });
  const [boot, frame, draw] = ENTRY_POINTS.map((_, entry) => exports[entry] as (levelSize: number) => void);

  let copied = memory.level;
  function cpu(entry: Entry): void {
    if (copied !== memory.level) levelCopy.set((copied = memory.level));
    if (entry === Entry.Frame) frame(copied.length);
    else (entry === Entry.Boot ? boot : draw)(copied.length);
  }
  const run = exports[ENTRY_POINTS.length] as (levelSize: number, start: number, end: number) => void;
  function runAll(runs: Runs): void {
    if (copied !== memory.level) levelCopy.set((copied = memory.level));
    const all = runs instanceof Int32Array ? runs : new Int32Array(runs);
    for (let at = 0; at < all.length && memory.io[Register.Outcome] === Outcome.Playing; at += RUN_WORDS) {
      const stretch = all.subarray(at, at + RUN_WORDS);
      runsCopy.set(stretch);
      run(copied.length, runsAt, runsAt + 8 * (stretch.length >> 1));
    }
  }
  return { name: "webassembly", memory, cpu, runAll };
}
