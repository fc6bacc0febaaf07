/** Links that carry a level, and perhaps a replay, in their fragment. No server sees them. */
import { STORED_RULES } from "../../tools/core/level-codec.ts";
import { InputError } from "../../tools/core/problem.ts";
import { decodeShare, encodeShare } from "../../tools/core/share.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import type { Cartridge } from "../../vm/types.ts";
import { levelAuthor } from "../play/naming.ts";
import { loadGame } from "../roms.ts";

/** `level` counts from 1. Throws InputError for a game that is not built in, since a link has no ROM. */
export function shareLink(cartridge: Cartridge, level: number, replay?: Replay): string {
  const rules = STORED_RULES.find((name) => name === cartridge.rom.rules);
  if (!rules) throw new InputError({ message: "a link cannot carry this game's rules; send the cartridge" });
  const credited = { ...cartridge.levels[level - 1], author: levelAuthor({ cartridge }, level) };
  const payload = encodeShare({ rules, level: credited, replay });
  return `${location.href.split(/[?#]/)[0]}#/share/${payload}`;
}

/** Gives a cartridge of one level. Throws InputError for a damaged link. */
export async function readShareLink(payload: string): Promise<{ cartridge: Cartridge; replay?: Replay }> {
  const { rules, level, replay } = decodeShare(payload);
  const { rom } = await loadGame(rules);
  const credits = { title: level.title || "Shared level", author: level.author, notes: "" };
  return { cartridge: { ...credits, lastLevel: 0, usePasswords: false, rom, levels: [level] }, replay };
}
