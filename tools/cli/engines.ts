/** The engines that `verify` can run on. */
import lynx from "wasm:lynx";
import ms from "wasm:ms";
import type { Engine } from "../../vm/engine.ts";
import { interpreter } from "../../vm/interpreter.ts";
import { translator } from "../../vm/translator.ts";
import { webAssembly } from "../../vm/wasm.ts";

export type EngineName = "interpreter" | "translator" | "webassembly";

/** The two large ROMs are translated by the build. */
const PREBUILT = new Map([
  ["ms", ms],
  ["lynx", lynx],
]);

const withPrebuilt: Engine = (cartridge) => {
  const base64 = PREBUILT.get(cartridge.rom.rules);
  return webAssembly(cartridge, base64 ? Buffer.from(base64, "base64") : undefined);
};

/** `hasTodaysRom` is false for a cartridge file, which has code of its own. */
export function engineNamed(name: EngineName | undefined, hasTodaysRom: boolean): Engine {
  if (name === "translator") return translator;
  if (name === "interpreter" || typeof WebAssembly !== "object") return interpreter;
  return hasTodaysRom ? withPrebuilt : webAssembly;
}
