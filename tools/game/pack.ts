/** Level packs as plain data: what every reader gives and every writer takes. */
import type { Cartridge, CartridgeLevel, Rom, RulesMarks, StoryPage } from "../../vm/types.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Text that a file lacks is "". */
export interface Credits {
  title: string;
  author: string;
  notes: string;
}

/** What every game's levels have. The rest is that game's own business. */
export interface Level extends Credits, Size {
  moreHints?: string[];
  story?: StoryPage[];
  worksUnder?: RulesMarks;
}

/** What every game's packs have. */
export interface Pack<L extends Level = Level> extends Credits {
  /** The id of its `Game`. */
  game: string;
  levels: L[];
  /** Given if the game has several rulesets. */
  rules?: string;
  lastLevel?: number;
  usePasswords?: boolean;
  /** Given if the rules are not built in: the cartridge that has them. */
  cartridge?: Cartridge;
}

/** A cartridge of one level, with no credits of its own. */
export function cartridgeOfLevel(rom: Rom, level: CartridgeLevel): Cartridge {
  return { title: "", author: "", notes: "", lastLevel: 0, usePasswords: false, rom, levels: [level] };
}
