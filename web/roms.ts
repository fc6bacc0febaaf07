/** The games that come with Tilecart, each fetched when it is first needed. */
import { fromBase64 } from "../tools/core/base64.ts";
import type { BuiltInRules } from "../tools/core/link.ts";
import { decodeCartridge } from "../vm/cartridge/sections.ts";
import type { Cartridge } from "../vm/types.ts";

const FILES = {
  sokoban: () => import("game:sokoban"),
  ms: () => import("game:ms"),
  lynx: () => import("game:lynx"),
};
const decoded: Partial<Record<BuiltInRules, Cartridge>> = {};

/** The game's ROM with our own levels. Everyone gets the same object, so nobody may change it. */
export async function loadGame(rules: BuiltInRules): Promise<Cartridge> {
  const file = await FILES[rules]();
  return (decoded[rules] ??= decodeCartridge(fromBase64(file.default)));
}
