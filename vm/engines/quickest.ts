/** The quickest engine that the host allows, for long jobs such as a search. */
import type { Engine } from "./engine.ts";
import { interpreter } from "./interpreter.ts";
import { translator } from "./translator.ts";
import { webAssembly } from "./wasm.ts";

export const quickestEngine: Engine = (cartridge) => {
  for (const engine of [webAssembly, translator]) {
    try {
      return engine(cartridge);
    } catch {
      // A content security policy may forbid either. If the cartridge is to blame, the interpreter says so.
    }
  }
  return interpreter(cartridge);
};
