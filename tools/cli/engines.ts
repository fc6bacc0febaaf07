/** The engines that `verify` can run on. */
import type { Engine } from "../../vm/engines/engine.ts";
import { interpreter } from "../../vm/engines/interpreter.ts";
import { translator } from "../../vm/engines/translator.ts";
import { webAssembly } from "../../vm/engines/wasm.ts";
import { preparedFor } from "./known-programs.ts";

export type EngineName = "interpreter" | "translator" | "webassembly";

const preparedWebAssembly: Engine = (cartridge) => {
  const prepared = preparedFor(cartridge.rom.program);
  return webAssembly(cartridge, prepared && Buffer.from(prepared.wasm, "base64"));
};

export function engineNamed(name: EngineName | undefined): Engine {
  if (name === "translator") return translator;
  return name === "interpreter" || typeof WebAssembly !== "object" ? interpreter : preparedWebAssembly;
}
