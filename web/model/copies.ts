/** How two copies of a pack merge. A worker runs this too, so it imports nothing of the page. */
import { openSections } from "../../vm/cartridge/container.ts";
import { encodeWithRomOf } from "../../vm/cartridge/encode.ts";
import { decodeCartridge, readSections } from "../../vm/cartridge/sections.ts";
import type { Cartridge, CartridgeLevel } from "../../vm/types.ts";

/** A pack as the store takes it. */
export interface Copy {
  title: string;
  bytes: Uint8Array;
}

/** Where neither text holds the other, both stay. */
function joinTexts(first: string, second: string, between: string): string {
  if (first.includes(second)) return first;
  return second.includes(first) ? second : first + between + second;
}

function joinCredits(first: Cartridge | CartridgeLevel, second: typeof first): object {
  return {
    title: first.title || second.title,
    author: joinTexts(first.author, second.author, ", "),
    notes: joinTexts(first.notes, second.notes, "\n\n"),
  };
}

/** The solutions that only `others[index]` has go after each level's own. */
export function withSolutionsOf(
  cartridge: Cartridge,
  others: (Pick<CartridgeLevel, "solutions"> | undefined)[],
): Cartridge {
  const levels = cartridge.levels.map((level, index) => {
    const known = new Set(level.solutions.map(({ data }) => data.join()));
    const more = others[index]?.solutions.filter(
      ({ data }) => !known.has(data.join()) && known.add(data.join()),
    );
    return more?.length ? { ...level, solutions: [...level.solutions, ...more] } : level;
  });
  return { ...cartridge, levels };
}

/** Joins two copies with the same levels. Of what a pack can have only one, such as a hint, the first's stays. */
export function joinCopies(first: Cartridge, second: Cartridge): Cartridge {
  const levels = withSolutionsOf(first, second.levels).levels.map((level, index) => {
    const other = second.levels[index] ?? level;
    const [password, hint] = [level.password || other.password, level.hint || other.hint];
    const story = !level.story?.length && other.story && { story: other.story };
    const hints = !level.moreHints && other.moreHints && { moreHints: other.moreHints };
    return { ...level, ...joinCredits(level, other), password, hint, ...hints, ...story };
  });
  const lastLevel = first.lastLevel || second.lastLevel;
  const usePasswords = first.usePasswords && second.usePasswords;
  return { ...first, ...joinCredits(first, second), lastLevel, usePasswords, levels };
}

/**
 * For level files that come again. The pack keeps its title and its own ROM, and changes rules only if the files ask
 * for others than `usualRules`, which they get without any side file.
 */
export function addedAgain(added: Cartridge, stored: Cartridge, usualRules?: string): Cartridge {
  const keepsRom = [usualRules, stored.rom.rules].includes(added.rom.rules);
  return { ...joinCopies(added, stored), title: stored.title, rom: keepsRom ? stored.rom : added.rom };
}

function readable(bytes?: Uint8Array): Cartridge | undefined {
  try {
    return bytes && decodeCartridge(bytes);
  } catch {
    return undefined;
  }
}

/** Quicker than `decodeCartridge`, for a file that has been through that before. */
export function reopenCartridge(bytes: Uint8Array): Cartridge {
  return readSections(openSections(bytes));
}

/** `join` must give one of the two ROMs. A stored copy that cannot be read is replaced. */
export function mergeCopies(
  offered: Uint8Array,
  stored: Uint8Array,
  join: (offered: Cartridge, stored: Cartridge) => Cartridge,
): Copy {
  const [fresh, old] = [reopenCartridge(offered), readable(stored)];
  if (!old) return { title: fresh.title, bytes: offered };
  const joined = join(fresh, old);
  return { title: joined.title, bytes: encodeWithRomOf(joined.rom === old.rom ? stored : offered, joined) };
}
