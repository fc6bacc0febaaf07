/** The engines that the commands replay solutions on. */
import prepared from "games:webassembly";
import type { Engine } from "../../vm/engines/engine.ts";
import { interpreter } from "../../vm/engines/interpreter.ts";
import { translator } from "../../vm/engines/translator.ts";
import { webAssembly } from "../../vm/engines/wasm.ts";
import { type Program, programBytes } from "../../vm/program.ts";
import { toBase64 } from "../io/base64.ts";

export type EngineName = "interpreter" | "translator" | "webassembly";

type Prepared = (typeof prepared)[string];

const found = new WeakMap<Program, Prepared | undefined>();

/** An entry may be read from a file, so each is touched once, and none after the one that fits. */
function findPrepared(key: string): Prepared | undefined {
  for (const rules of Object.keys(prepared)) {
    const entry = prepared[rules];
    if (entry.program === key) return entry;
  }
  return undefined;
}

/** Validating and translating would be a quarter of a run, so the build has done both for the built-in programs. */
function preparedFor(program: Program): Prepared | undefined {
  if (!found.has(program)) found.set(program, findPrepared(toBase64(programBytes(program))));
  return found.get(program);
}

export function isBuiltIn(program: Program): boolean {
  return preparedFor(program) !== undefined;
}

const preparedWebAssembly: Engine = (cartridge) => {
  const ready = preparedFor(cartridge.rom.program);
  return webAssembly(cartridge, ready && Buffer.from(ready.wasm, "base64"));
};

export function engineNamed(name?: EngineName): Engine {
  if (name === "translator") return translator;
  return name === "interpreter" || typeof WebAssembly !== "object" ? interpreter : preparedWebAssembly;
}
