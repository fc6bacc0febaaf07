/**
 * The art that the page draws with, which may be the player's own tileset. Only what is drawn goes through here,
 * so a cartridge that is stored, saved or shared never holds that tileset.
 */
import { signal } from "@preact/signals";
import type { Art, Cartridge, Rom } from "../../vm/types.ts";

/** It is a new function whenever a tileset comes or goes. */
export const artFor = signal((rom: Rom): Art => rom.art);

/** A view that calls it follows the tileset. */
export function shownArt(rom: Rom): Art {
  return artFor.value(rom);
}

/** For a machine that draws on the page. Its art follows the tileset. */
export function withShownArt(cartridge: Cartridge): Cartridge {
  const { rom } = cartridge;
  return {
    ...cartridge,
    rom: {
      ...rom,
      get art(): Art {
        return shownArt(rom);
      },
    },
  };
}
