/** The engines that `verify` can run on. */
import prepared from "games:webassembly";
import { skipValidationOf } from "../../vm/cartridge/sections.ts";
import type { Engine } from "../../vm/engines/engine.ts";
import { interpreter } from "../../vm/engines/interpreter.ts";
import { translator } from "../../vm/engines/translator.ts";
import { webAssembly } from "../../vm/engines/wasm.ts";
import { type Program, programBytes } from "../../vm/program.ts";
import { toBase64 } from "../core/base64.ts";

export type EngineName = "interpreter" | "translator" | "webassembly";

/** Validating and translating would be a quarter of a run, so the build has done both for the built-in programs. */
function preparedFor(program: Program): Buffer<ArrayBuffer> | undefined {
  const key = toBase64(programBytes(program));
  const match = prepared.find((entry) => entry.program === key);
  return match && Buffer.from(match.wasm, "base64");
}

skipValidationOf((program) => preparedFor(program) !== undefined);

const preparedWebAssembly: Engine = (cartridge) => webAssembly(cartridge, preparedFor(cartridge.rom.program));

export function engineNamed(name: EngineName | undefined): Engine {
  if (name === "translator") return translator;
  return name === "interpreter" || typeof WebAssembly !== "object" ? interpreter : preparedWebAssembly;
}
