/** A compiled program: its variables, its functions' bytecode and its texts, each with a name. */
import { type ByteReader, ByteWriter } from "./bytes.ts";
import {
  IO_WORDS,
  MAP_LAYERS,
  MAX_MAP_CELLS,
  MAX_MAP_LAYERS,
  MAX_SPRITES,
  SPRITE_WORDS,
  VIDEO_WORDS,
} from "./registers.ts";

export const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Int32Array } as const;
export type ArrayType = keyof typeof ARRAY_TYPES;
export const TYPE_NAMES = Object.keys(ARRAY_TYPES) as ArrayType[];

export interface ArrayDefinition {
  name: string;
  type: ArrayType;
  length: number;
  /** The first elements at boot. The rest are 0. */
  initial: number[];
}

export interface FunctionDefinition {
  name: string;
  parameters: number;
  /** Parameters included. */
  locals: number;
  code: Uint8Array;
}

export interface Program {
  globals: { name: string; initial: number }[];
  /** Numbered after the devices. */
  arrays: ArrayDefinition[];
  /** The first are the entry points. */
  functions: FunctionDefinition[];
  /** Text 0 is "". */
  texts: string[];
  /** Declares a tile map of 16-bit tiles, with so many layers. */
  layers?: number;
}

export const ENTRY_POINTS = ["boot", "frame", "draw"] as const;
export const enum Entry {
  Boot,
  Frame,
  Draw,
}

/** Every program's first arrays. */
export const DEVICES: readonly ArrayDefinition[] = [
  { name: "io", type: "Int32Array", length: IO_WORDS, initial: [] },
  { name: "video", type: "Int32Array", length: VIDEO_WORDS, initial: [] },
  { name: "tileMap", type: "Uint8Array", length: MAX_MAP_CELLS * MAP_LAYERS, initial: [] },
  { name: "sprites", type: "Int32Array", length: MAX_SPRITES * SPRITE_WORDS, initial: [] },
];

/** The devices as this program has them. */
export function devicesOf({ layers }: Pick<Program, "layers">): readonly ArrayDefinition[] {
  if (!layers) return DEVICES;
  const [io, video, tileMap, sprites] = DEVICES;
  return [io, video, { ...tileMap, type: "Uint16Array", length: MAX_MAP_CELLS * layers }, sprites];
}

/** By the numbers that instructions use. */
export function arraysOf(program: Program): ArrayDefinition[] {
  return [...devicesOf(program), ...program.arrays];
}

export function isVideoArray(index: number): boolean {
  return index > 0 && index < DEVICES.length;
}

export const LIMITS = {
  ramBytes: 16 << 20,
  codeBytes: 1 << 20,
  /** Of each: functions, globals, arrays, texts. */
  names: 4096,
  locals: 64,
  /** Of an expression. It bounds the values on the stack too. */
  nesting: 64,
  blocks: 255,
  callDepth: 400,
  /** Loop turns and calls in one run of an entry point. */
  budget: 20_000_000,
} as const;

export function writeProgram(out: ByteWriter, { globals, arrays, functions, texts, layers }: Program): void {
  out.list(globals, ({ name, initial }) => {
    out.text(name);
    out.signed(initial);
  });
  out.list(arrays, ({ name, type, length, initial }) => {
    out.text(name);
    out.unsigned(TYPE_NAMES.indexOf(type));
    out.unsigned(length);
    out.list(initial, (value) => out.signed(value));
  });
  out.list(texts, (text) => out.text(text));
  out.list(functions, ({ name }) => out.text(name));
  for (const { parameters, locals, code } of functions) {
    out.unsigned(parameters);
    out.unsigned(locals);
    out.blob(code);
  }
  if (layers) out.unsigned(layers);
}

/** Two programs are the same exactly if these bytes are. */
export function programBytes(program: Program): Uint8Array {
  const out = new ByteWriter();
  writeProgram(out, program);
  return out.finish();
}

export function readProgram(input: ByteReader): Program {
  const globals = input.list(LIMITS.names, "globals", () => ({
    name: input.text(),
    initial: input.signed(),
  }));
  const arrays = input.list(LIMITS.names, "arrays", () => {
    const name = input.text();
    const type = TYPE_NAMES[input.atMost(TYPE_NAMES.length - 1, "array type")];
    const length = input.atMost(LIMITS.ramBytes, "array length");
    return { name, type, length, initial: input.list(length, "initial values", () => input.signed()) };
  });
  const texts = input.list(LIMITS.names, "texts", () => input.text());
  const functions = input
    .list(LIMITS.names, "functions", () => input.text())
    .map((name) => ({ name, parameters: input.unsigned(), locals: input.unsigned(), code: input.blob() }));
  if (input.done) return { globals, arrays, functions, texts };
  const layers = input.atMost(MAX_MAP_LAYERS, "layers");
  if (layers < MAP_LAYERS) input.fail(`layers: ${layers} is under the limit of ${MAP_LAYERS}`);
  return { globals, arrays, functions, texts, layers };
}
