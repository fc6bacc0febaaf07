/** The games that come with Tilecart, each fetched when it is first needed. */
import FILES from "games:on-demand";
import { fromBase64 } from "../tools/io/base64.ts";
import { decodeCartridge } from "../vm/cartridge/sections.ts";
import type { Cartridge } from "../vm/types.ts";

const decoded: Partial<Record<string, Cartridge>> = {};

export async function gameFile(rules: string): Promise<Uint8Array> {
  return fromBase64((await FILES[rules]()).default);
}

/** The game's ROM with our own levels. Everyone gets the same object, so nobody may change it. */
export async function loadGame(rules: string): Promise<Cartridge> {
  const file = await FILES[rules]();
  return (decoded[rules] ??= decodeCartridge(fromBase64(file.default)));
}
