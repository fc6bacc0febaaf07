/** Names levels and packs by their content. Stored progress hangs on these names, so they must never change. */
import type { GameInfo } from "../../tools/game/game.ts";
import { slug } from "../../tools/io/files.ts";
import type { Cartridge } from "../../vm/types.ts";

/** 64 bits as 16 hexadecimal digits. It guards against accidents, not against forgery. */
export function digest(bytes: Uint8Array): string {
  let [high, low] = [0x811c9dc5, bytes.length];
  for (let at = 0; at < bytes.length; at++) {
    high = Math.imul(high ^ bytes[at], 0x9e3779b1);
    low = Math.imul(low ^ bytes[at], 0x85ebca6b);
    high ^= high >>> 15;
    low ^= low >>> 13;
  }
  const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");
  return hex(high) + hex(low);
}

export function levelKey({ levelIdentity }: GameInfo, data: Uint8Array): string {
  return digest(levelIdentity?.(data) ?? data);
}

/** It is the same under all ROMs that play the same levels. `keys` are the levels'. */
export function packName({ id, rulesets }: GameInfo, { title, rom }: Cartridge, keys: string[]): string {
  const content = `${title}/${rulesets.length > 0 ? id : rom.rules}/${keys.join("")}`;
  return `${slug(title) || "pack"}-${digest(new TextEncoder().encode(content)).slice(0, 8)}`;
}
