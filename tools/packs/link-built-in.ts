/** Linking with the built-in ROMs. It is apart from link.ts so that the page does not bundle every ROM. */
import type { Cartridge } from "../../vm/types.ts";
import { builtInCartridge } from "../game/built-in-roms.ts";
import type { Pack } from "../game/pack.ts";
import { rulesOf } from "../games/index.ts";
import { link } from "./link.ts";

/** Links a pack with today's ROM. A game that is not ours keeps its own. */
export function linkPack(pack: Pack): Cartridge {
  return pack.cartridge ?? link(pack, builtInCartridge(rulesOf(pack)).rom);
}
