/** Links that carry a level, and perhaps a replay, in their fragment. No server sees them. */
import { cartridgeOfLevel } from "../../tools/game/pack.ts";
import { decodeShare, encodeShare } from "../../tools/packs/share.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import type { Cartridge } from "../../vm/types.ts";
import { levelAuthor } from "../play/naming.ts";
import { loadGame } from "../roms.ts";

/** `level` counts from 1. Throws InputError for a game that is not built in, since a link has no ROM. */
export function shareUrl(cartridge: Cartridge, level: number, replay?: Replay): string {
  const { rules } = cartridge.rom;
  const credited = { ...cartridge.levels[level - 1], author: levelAuthor({ cartridge }, level) };
  const payload = encodeShare({ rules, level: credited, replay });
  return `${location.href.split(/[?#]/)[0]}#/share/${payload}`;
}

/** Gives a cartridge of one level. Throws InputError for a damaged link. */
export async function readShareUrl(payload: string): Promise<{ cartridge: Cartridge; replay?: Replay }> {
  const { rules, level, replay } = decodeShare(payload);
  const { rom } = await loadGame(rules);
  return {
    cartridge: {
      ...cartridgeOfLevel(rom, level),
      title: level.title || "Shared level",
      author: level.author,
    },
    replay,
  };
}
