/** The games that come with Tilecart, all at hand. The browser fetches each on demand instead. */
import SECTIONS from "games:all";
import { readSections } from "../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../vm/types.ts";
import { fromBase64 } from "../io/base64.ts";

const decoded = new Map<string, Cartridge>();

/** The game's ROM with our own levels. */
export function builtInCartridge(rules: string): Cartridge {
  const sections = SECTIONS[rules];
  const cartridge =
    decoded.get(rules) ?? readSections((tag) => (tag in sections ? fromBase64(sections[tag]) : null));
  decoded.set(rules, cartridge);
  return cartridge;
}
