/** A pack on the shelf, and the names of packs and levels. Stored progress hangs on the keys, so they must never change. */
import { findByRules, type GameInfo } from "../../tools/game/game.ts";
import { cartridgeNumbers } from "../../tools/game/numbers.ts";
import { type NamedFile, slug } from "../../tools/io/files.ts";
import { InputError } from "../../tools/io/problem.ts";
import type { Tune } from "../../vm/music.ts";
import { type Program, programBytes } from "../../vm/program.ts";
import type { Cartridge, Rom } from "../../vm/types.ts";
import type { ModelGame } from "./game.ts";

/** A pack under one ruleset. Its levels count from 1. */
export interface ShelfPack {
  /** The pack's name in addresses. */
  id: string;
  /** The pack's name in the store. It differs from `id` only for the pack that the page carries. */
  name: string;
  game: ModelGame;
  cartridge: Cartridge;
  /** Each level's `levelKey`. */
  keys: string[];
  /** The built-in game's tunes, for an added cartridge that has none. */
  music?: Tune[];
  /** Given for a game's folder that is being served. `id` is the same through all its changes. */
  folder?: { id: number; levelFile?: NamedFile };
}

/** 64 bits as 16 hexadecimal digits. It guards against accidents, not against forgery. */
export function digest(content: Uint8Array | string): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let high = 0x811c9dc5;
  let low = bytes.length;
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

const programKeys = new WeakMap<Program, string>();

/** Tells a ROM's rules from any changed ones that go by the same name. */
export function programKey({ program }: Rom): string {
  if (!programKeys.has(program)) programKeys.set(program, digest(programBytes(program)));
  return programKeys.get(program)!;
}

/** Without an `id`, the pack is named after its title and levels, the same under all of its game's rulesets. */
export function describePack(games: ModelGame[], cartridge: Cartridge, id?: string): ShelfPack {
  const { title, levels, rom } = cartridge;
  if (levels.length === 0) throw new InputError({ message: "the cartridge has no levels" });
  const game = findByRules(games, rom.rules);
  const keys = levels.map(({ data }) => levelKey(game, data));
  const content = (): string => `${title}/${familyOf({ game, cartridge })}/${keys.join("")}`;
  const name = id ?? `${slug(title) || "pack"}-${digest(content()).slice(0, 8)}`;
  return { id: name, name, game, cartridge, keys };
}

/** The same for all ROMs that play the same levels. */
export function familyOf({ game, cartridge }: Pick<ShelfPack, "game" | "cartridge">): string {
  return game.rulesets.length > 0 ? game.id : cartridge.rom.rules;
}

type Numbered = Pick<ShelfPack, "game" | "cartridge">;

/** The number that a player sees. It is higher than the level's place where levels before it are missing. */
export function numberOf({ game, cartridge }: Numbered, level: number): number {
  return cartridgeNumbers(game, cartridge.levels)[level - 1];
}

/** The level that has this number, or 0. */
export function levelWithNumber({ game, cartridge }: Numbered, number: number): number {
  return cartridgeNumbers(game, cartridge.levels).indexOf(number) + 1;
}

export function lastNumber(pack: Numbered): number {
  return numberOf(pack, pack.cartridge.levels.length);
}

/** Such as "3 of 20". */
export function describePlace(pack: Numbered, level: number): string {
  return `${numberOf(pack, level)} of ${lastNumber(pack)}`;
}

export function packTitle({ cartridge }: { cartridge: { title: string } }): string {
  return cartridge.title || "Untitled pack";
}

/** Many packs give their levels only numbers. */
export function levelTitle(pack: Numbered, level: number): string {
  return titleOrNumber(pack.cartridge.levels[level - 1].title, numberOf(pack, level));
}

export function titleOrNumber(title: string, level: number): string {
  return /^\d*$/.test(title) ? `Level ${title || level}` : title;
}

/** Many packs name their author only once. */
export function levelAuthor({ cartridge }: { cartridge: Cartridge }, level: number): string {
  return cartridge.levels[level - 1].author || cartridge.author;
}

/** The first sentence of a game's help says what a player is to do. */
export function aimOf({ help }: Rom): string {
  return /^.*?[.!](?=\s)/.exec(help)?.[0] ?? help;
}
