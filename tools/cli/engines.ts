/** The engines that `verify` can run on. */
import prepared from "games:webassembly";
import type { Engine } from "../../vm/engines/engine.ts";
import { interpreter } from "../../vm/engines/interpreter.ts";
import { translator } from "../../vm/engines/translator.ts";
import { webAssembly } from "../../vm/engines/wasm.ts";
import { programBytes } from "../../vm/program.ts";

export type EngineName = "interpreter" | "translator" | "webassembly";

/** Validating and translating would be a quarter of a run, so the build has done it for the built-in programs. */
const preparedWebAssembly: Engine = (cartridge) => {
  const key = Buffer.from(programBytes(cartridge.rom.program)).toString("base64");
  const match = prepared.find(({ program }) => program === key);
  return webAssembly(cartridge, match && Buffer.from(match.wasm, "base64"));
};

export function engineNamed(name: EngineName | undefined): Engine {
  if (name === "translator") return translator;
  return name === "interpreter" || typeof WebAssembly !== "object" ? interpreter : preparedWebAssembly;
}
