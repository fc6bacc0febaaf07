/** The tools' list of games, and the ways to find one in it. */
import type { EditModel } from "../game/editing/model.ts";
import { findByRules, type Game } from "../game/game.ts";
import type { Level, Pack } from "../game/pack.ts";
import { InputError } from "../io/problem.ts";
import { cc2 } from "./cc2/game.ts";
import type { Cc2Pack } from "./cc2/level.ts";
import type { ChipsOptions } from "./chips/formats/open.ts";
import { chips } from "./chips/game.ts";
import type { ChipsStart } from "./chips/info.ts";
import type { ChipsPack } from "./chips/level.ts";
import { grid } from "./grid/game.ts";
import type { GridPack } from "./grid/level.ts";
import { sokoban } from "./sokoban/game.ts";
import type { SokobanPack } from "./sokoban/level.ts";

export const GAMES: Game[] = [sokoban, chips, cc2, grid];
export type GamePack = SokobanPack | ChipsPack | Cc2Pack | GridPack;
export type GameOptions = ChipsOptions;
export type GameStart = ChipsStart;

/** Games may share a choice's name and values. Each name comes once. */
export const START_CHOICES = [
  ...new Map(GAMES.flatMap(({ startChoices = [] }) => startChoices.map((one) => [one.name, one]))).values(),
];

export function gameOf(pack: Pack): Game {
  const game = GAMES.find(({ id }) => id === pack.game);
  if (!game) throw new InputError({ message: `there is no game "${pack.game}"` });
  return game;
}

/** Throws InputError for a game that has no editor. */
export function editModelOf(pack: Pack): EditModel<Level, Pack> {
  const { edit, name } = gameOf(pack);
  if (!edit) throw new InputError({ message: `the editor cannot open ${name} levels` });
  return edit;
}

export function gameForRules(rules: string): Game {
  return findByRules(GAMES, rules);
}

export function rulesOf(pack: Pack): string {
  return pack.cartridge?.rom.rules ?? pack.rules ?? gameOf(pack).rulesets[0].id;
}
