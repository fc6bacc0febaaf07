/** The engines that `verify` can run on. */
import * as lynx from "headless:lynx";
import * as ms from "headless:ms";
import type { Engine } from "../../vm/engines/engine.ts";
import { interpreter } from "../../vm/engines/interpreter.ts";
import { translator } from "../../vm/engines/translator.ts";
import { webAssembly } from "../../vm/engines/wasm.ts";
import type { Cartridge } from "../../vm/types.ts";
import { linkPack } from "../core/built-in-roms.ts";
import { link } from "../core/link.ts";
import type { Pack } from "../core/pack.ts";

export type EngineName = "interpreter" | "translator" | "webassembly";

export interface Runner {
  cartridge: Cartridge;
  engine: Engine;
}

/** `own` is the cartridge that the pack came from, if it is to play with its own ROM. */
export function runnerFor(pack: Pack, own: Cartridge | undefined, name: EngineName | undefined): Runner {
  const isPlain = name === "interpreter" || typeof WebAssembly !== "object";
  const engine = name === "translator" ? translator : isPlain ? interpreter : webAssembly;
  if (own || engine !== webAssembly || pack.game !== "chips")
    return { cartridge: own ?? linkPack(pack), engine };
  // Unpacking, validating and translating these two would be a quarter of the run, so the build has done it.
  const { rom, wasm } = pack.rules === "ms" ? ms : lynx;
  return {
    cartridge: link(pack, rom()),
    engine: (cartridge) => webAssembly(cartridge, Buffer.from(wasm, "base64")),
  };
}
