/** Joins a pack's levels to a ROM. It needs no compiler, so it works in a browser too. */
import type { Cartridge, Rom } from "../../vm/types.ts";
import { linkChipsLevel } from "../games/chips/level-data.ts";
import { linkSokobanLevel } from "../games/sokoban/level-data.ts";
import type { ChipsPack, ChipsRules, SokobanPack } from "./pack.ts";

export type BuiltInRules = "sokoban" | ChipsRules;

export function rulesOf(pack: SokobanPack | ChipsPack): BuiltInRules {
  return pack.game === "sokoban" ? "sokoban" : pack.rules;
}

/** `rom` is the one for `rulesOf(pack)`. */
export function link(pack: SokobanPack | ChipsPack, rom: Rom): Cartridge {
  const { title, author, notes } = pack;
  const common = { title, author, notes, rom };
  if (pack.game === "sokoban") {
    return { ...common, lastLevel: 0, usePasswords: false, levels: pack.levels.map(linkSokobanLevel) };
  }
  const { lastLevel, usePasswords } = pack;
  return { ...common, lastLevel, usePasswords, levels: pack.levels.map(linkChipsLevel) };
}
