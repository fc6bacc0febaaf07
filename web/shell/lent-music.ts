/** A pack that went on the shelf before there was music borrows its built-in game's. Its cartridge stays as it is. */
import type { PlayOptions } from "../play/types.ts";
import { loadGame } from "../roms.ts";
import { hasBuiltInRules, isOwn, type ShelfPack } from "./shelf.ts";

export function lentMusic(pack: ShelfPack): PlayOptions["lentMusic"] {
  if (SINGLE_FILE || !hasBuiltInRules(pack) || !isOwn(pack.id)) return undefined;
  return async () => (await loadGame(pack.cartridge.rom.rules)).rom.music;
}
