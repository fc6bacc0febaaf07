/** What a level is called, and whose it is. Levels count from 1. */
import type { Cartridge } from "../../vm/types.ts";

interface HasCartridge {
  cartridge: Cartridge;
}

/** Many packs give their levels only numbers. */
export function levelTitle({ cartridge }: HasCartridge, level: number): string {
  const { title } = cartridge.levels[level - 1];
  return /^\d*$/.test(title) ? `Level ${title || level}` : title;
}

/** Many packs name their author only once. */
export function levelAuthor({ cartridge }: HasCartridge, level: number): string {
  return cartridge.levels[level - 1].author || cartridge.author;
}
