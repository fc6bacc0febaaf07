/** The tools' list of games, and the ways to find one in it. */
import { findByRules, type Game } from "../game/game.ts";
import type { Pack } from "../game/pack.ts";
import { InputError } from "../io/problem.ts";
import type { ChipsOptions } from "./chips/formats/open.ts";
import { chips } from "./chips/game.ts";
import type { ChipsStart } from "./chips/info.ts";
import type { ChipsPack } from "./chips/level.ts";
import { grid } from "./grid/game.ts";
import type { GridPack } from "./grid/level.ts";
import { sokoban } from "./sokoban/game.ts";
import type { SokobanPack } from "./sokoban/level.ts";

export const GAMES: Game[] = [sokoban, chips, grid];
export type GamePack = SokobanPack | ChipsPack | GridPack;
export type GameOptions = ChipsOptions;
export type GameStart = ChipsStart;

export function gameOf(pack: Pack): Game {
  const game = GAMES.find(({ id }) => id === pack.game);
  if (!game) throw new InputError({ message: `there is no game "${pack.game}"` });
  return game;
}

export function gameForRules(rules: string): Game {
  return findByRules(GAMES, rules);
}

export function rulesOf(pack: Pack): string {
  return pack.cartridge?.rom.rules ?? pack.rules ?? gameOf(pack).rulesets[0].id;
}
