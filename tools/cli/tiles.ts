/** `--tiles`: a player's own art in place of a cartridge's. */
import type { Cartridge } from "../../vm/types.ts";
import { gameForRules } from "../games/index.ts";
import { InputError } from "../io/problem.ts";
import { readFile } from "../node/files.ts";

export interface TilesOption {
  tiles?: string;
}

export async function withTiles(cartridge: Cartridge, { tiles }: TilesOption): Promise<Cartridge> {
  if (tiles === undefined) return cartridge;
  const { rom } = cartridge;
  const { tilesetArt } = gameForRules(rom.rules);
  if (!tilesetArt) throw new InputError({ file: tiles, message: `${rom.name} takes no tileset` });
  return { ...cartridge, rom: { ...rom, art: await tilesetArt(readFile(tiles), rom.art) } };
}
