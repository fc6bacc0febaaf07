/** The games that come with Tilecart, all at hand. The browser fetches each on demand instead. */
import SECTIONS from "games:all";
import { readSections } from "../../vm/cartridge/sections.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import { fromBase64 } from "../io/base64.ts";
import type { GameInfo } from "./game.ts";
import { provideRom } from "./rom-source.ts";

const decoded = new Map<string, Cartridge>();

/** Gives the unpacked sections of the game's cartridge, by their tags. */
export function builtInSections(rules: string): (tag: string) => Uint8Array | null {
  const sections = SECTIONS[rules];
  return (tag) => (tag in sections ? fromBase64(sections[tag]) : null);
}

/** The game's ROM with our own levels. */
export function builtInCartridge(rules: string): Cartridge {
  const cartridge = decoded.get(rules) ?? readSections(builtInSections(rules));
  decoded.set(rules, cartridge);
  return cartridge;
}

for (const rules of Object.keys(SECTIONS)) provideRom(rules, () => builtInCartridge(rules).rom);

/** By ruleset. */
export function builtInRoms({ rulesets }: GameInfo): Record<string, Rom> {
  return Object.fromEntries(rulesets.map(({ id }) => [id, builtInCartridge(id).rom]));
}
