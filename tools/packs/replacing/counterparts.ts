/** Tells an edited pack from another pack, and which level has become which. */
import type { Cartridge, CartridgeLevel } from "../../../vm/types.ts";
import { gameForRules } from "../../games/index.ts";
import { toBase64 } from "../../io/base64.ts";

export interface Counterpart {
  /** Its place in the later pack, from 0. */
  index: number;
  /** The map or something else that play depends on has changed. */
  isEdited: boolean;
}

/** For each level, a text that is the same for levels that play the same. */
export function levelKeys({ rom, levels }: Cartridge): string[] {
  const { levelIdentity = (data: Uint8Array) => data } = gameForRules(rom.rules);
  return levels.map(({ data }) => toBase64(levelIdentity(data)));
}

/** For each earlier level, the later one that plays the same, or else a new one with its title or in its place. */
export function counterpartsOf(before: Cartridge, after: Cartridge): (Counterpart | undefined)[] {
  const oldKeys = levelKeys(before);
  const newKeys = levelKeys(after);
  const byKey = new Map(newKeys.map((key, index) => [key, index] as const).reverse());
  const known = new Set(oldKeys);
  const free = new Set(newKeys.flatMap((key, index) => (known.has(key) ? [] : index)));
  const byTitle = new Map([...free].reverse().map((index) => [after.levels[index].title, index]));
  let next = 0;
  return before.levels.map(({ title }, place) => {
    const same = newKeys[next] === oldKeys[place] ? next : byKey.get(oldKeys[place]);
    const isNextNamesake = free.has(next) && after.levels[next].title === title;
    const namesake = title && !isNextNamesake ? byTitle.get(title) : undefined;
    const index = same ?? [namesake, next].find((one) => one !== undefined && free.delete(one));
    if (index === undefined) return undefined;
    next = index + 1;
    return { index, isEdited: same === undefined };
  });
}

export interface Kinship {
  /** The earlier file is as Tilecart writes it, so it is an output and not someone's own text. */
  isOutput: boolean;
  /** Undefined if the earlier file states no title. */
  isSameTitle?: boolean;
}

/** Whether `after` is `before` with some edits. */
export function isSamePack(
  before: CartridgeLevel[],
  after: CartridgeLevel[],
  counterparts: (Counterpart | undefined)[],
  { isOutput, isSameTitle }: Kinship,
): boolean {
  const pairs = counterparts.flatMap((one, place) =>
    one ? { old: before[place], level: after[one.index], isEdited: one.isEdited } : [],
  );
  const unchanged = pairs.filter(({ isEdited }) => !isEdited).length;
  const isMost = (count: number): boolean => 2 * count > before.length;
  if (isOutput && isSameTitle) {
    const namesakes = pairs.filter(({ old, level }) => old.title === level.title).length;
    return unchanged > 0 || before.length === 1 || (before.length === after.length && isMost(namesakes));
  }
  // Titles alone prove nothing, as many packs only number their levels.
  const recognised = pairs.filter(({ old, level, isEdited }) => {
    const hasTitle = old.title !== "" && old.title === level.title;
    const hasPassword = old.password !== "" && old.password === level.password;
    return !isEdited || (unchanged > 0 ? hasTitle || hasPassword : hasPassword && old.title === level.title);
  });
  // An output whose format has no place for a title may lose levels. No other file may.
  if (isOutput && isSameTitle === undefined) return 2 * recognised.length >= before.length;
  return isMost(recognised.length) && pairs.length === before.length;
}
