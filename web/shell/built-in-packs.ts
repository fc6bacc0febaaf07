/** The packs that come with the site. One that is not in its ROM's own cartridge is fetched when it is opened. */
import PACKS, { type BuiltInPack } from "games:shelf";
import { fromBase64 } from "../../tools/io/base64.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import type { Cartridge } from "../../vm/types.ts";
import { gameFile, loadGame } from "../roms.ts";

export const BUILT_IN: BuiltInPack[] = SINGLE_FILE ? [] : PACKS;

export function builtInPack(id: string): BuiltInPack | undefined {
  return BUILT_IN.find((pack) => pack.id === id);
}

export async function builtInFile({ rules, separate }: BuiltInPack): Promise<Uint8Array> {
  return separate ? fromBase64((await separate.file()).default) : gameFile(rules);
}

export async function loadBuiltIn(pack: BuiltInPack): Promise<Cartridge> {
  return pack.separate ? decodeCartridge(await builtInFile(pack)) : loadGame(pack.rules);
}

/** A separate pack's title and first level, which its label shows before it has been fetched. */
export async function loadCover({ rules, title, separate }: BuiltInPack): Promise<Cartridge> {
  const game = await loadGame(rules);
  return { ...game, title, levels: [{ ...game.levels[0], data: fromBase64(separate!.firstLevel) }] };
}
