/** Joins a pack's levels to a ROM, and takes them out again. It needs no compiler, so it works in a browser too. */
import type { Cartridge, Rom } from "../../vm/types.ts";
import type { Pack } from "../game/pack.ts";
import { gameForRules, gameOf } from "../games/index.ts";

/** `rom` is the one for `rulesOf(pack)`. */
export function link(pack: Pack, rom: Rom): Cartridge {
  const { title, author, notes } = pack;
  const { lastLevel = 0, usePasswords = false } = pack.cartridge ?? pack;
  return { title, author, notes, rom, lastLevel, usePasswords, levels: pack.levels.map(gameOf(pack).encode) };
}

/** Throws a `CartridgeError` if a level is not what its rules expect. */
export function unlink(cartridge: Cartridge): Pack {
  const { decode, packOf } = gameForRules(cartridge.rom.rules);
  return packOf(
    cartridge,
    cartridge.levels.map((level, index) => decode(level, `the cartridge's level ${index + 1}`)),
  );
}
