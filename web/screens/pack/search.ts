/** Finding levels by what a player types. Levels count from 1. */
import type { CartridgeLevel } from "../../../vm/types.ts";
import { levelWithNumber, packTitle, type ShelfPack } from "../../model/pack.ts";
import type { Progress } from "../../model/progress.ts";

export type LevelFilter = "all" | "solved" | "unsolved";

/** Letter case and accents do not count. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’]/g, "'")
    .toLowerCase()
    .trim();
}

/** The name has every typed word, in any order. */
export function nameTest(typed: string): (name: string) => boolean {
  const words = fold(typed).split(/\s+/);
  return (name) => words.every((word) => fold(name).includes(word));
}

const foldedTitles = new WeakMap<CartridgeLevel[], string[]>();

/** The levels whose title has every typed word. Those with just that title come first. */
export function levelsNamed(levels: CartridgeLevel[], typed: string): number[] {
  const titles = foldedTitles.get(levels) ?? levels.map(({ title }) => fold(title));
  foldedTitles.set(levels, titles);
  const whole = fold(typed);
  const words = whole.split(/\s+/);
  const [exact, partial]: number[][] = [[], []];
  titles.forEach((title, index) => {
    if (title === whole) exact.push(index + 1);
    // A title that is only a number is no name, so "3" must not find "13".
    else if (words.every((word) => title.includes(word)) && /\D/.test(title)) partial.push(index + 1);
  });
  return exact.concat(partial);
}

/** For a search of every pack: words that name the pack may come before a level's number or name, as in "CCLP1 25". */
export function levelsOfPackNamed(pack: ShelfPack, typed: string): number[] {
  const words = fold(typed).split(/\s+/);
  for (let count = words.length - 1; count > 0; count--) {
    if (!nameTest(words.slice(0, count).join(" "))(packTitle(pack))) continue;
    const rest = words.slice(count).join(" ");
    const level = levelWithNumber(pack, numberIn(rest));
    const found = level ? [level] : levelsNamed(pack.cartridge.levels, rest);
    if (found.length > 0) return found;
  }
  return [];
}

/** Reads "3217", "3,217", "3 217", "#3217" and "level 3217". */
function numberIn(typed: string): number {
  const match = /^(?:#|level)?\s*(\d+|\d{1,3}(?:[,.' ]\d{3})+)$/.exec(fold(typed));
  return match ? Number(match[1].replace(/\D/g, "")) : 0;
}

/**
 * The likeliest come first: by password, by number, then by name. Only a whole password matches, so that a search
 * cannot spell one out letter by letter.
 */
export function findLevels(
  levels: CartridgeLevel[],
  progress: Progress,
  typed: string,
  filter: LevelFilter = "all",
): number[] {
  let found = levels.map((_, index) => index + 1);
  if (typed.trim()) {
    const opened = found.filter((level) => progress.isPassword(level, typed));
    // Levels may share a password, and whoever types it wants the one that is still shut.
    const shut = opened.filter((level) => progress.isLocked(level));
    const first = new Set(shut.concat(opened, levelWithNumber(progress.pack, numberIn(typed)) || []));
    found = [...first].concat(levelsNamed(levels, typed).filter((level) => !first.has(level)));
  }
  return filter === "all"
    ? found
    : found.filter((level) => progress.isSolved(level) === (filter === "solved"));
}
