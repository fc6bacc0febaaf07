/** Takes a cartridge's levels back out. */
import type { Cartridge } from "../../vm/types.ts";
import { unlinkChipsLevel } from "../games/chips/level-data.ts";
import { unlinkSokobanLevel } from "../games/sokoban/level-data.ts";
import { isChipsRules, type Pack } from "./pack.ts";

const describe = (index: number): string => `the cartridge's level ${index + 1}`;

/** Throws a `CartridgeError` if a level is not what its rules expect. */
export function unlink(cartridge: Cartridge): Pack {
  const { title, author, notes, lastLevel, usePasswords } = cartridge;
  const { rules } = cartridge.rom;
  if (rules === "sokoban") {
    const levels = cartridge.levels.map((level, index) => unlinkSokobanLevel(level, describe(index)));
    return { game: "sokoban", title, author, notes, levels };
  }
  if (!isChipsRules(rules)) return { game: "custom", title, author, notes, cartridge };
  const levels = cartridge.levels.map((level, index) => unlinkChipsLevel(level, describe(index)));
  return { game: "chips", title, author, notes, rules, lastLevel, usePasswords, levels };
}
