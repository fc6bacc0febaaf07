/** How two copies of a pack merge. A worker runs this too, so it imports nothing of the page. */
import { dequal } from "dequal";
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
export function withSolutionsOf(cartridge: Cartridge, others: (CartridgeLevel | undefined)[]): Cartridge {
  const levels = cartridge.levels.map((level, index) => {
    const known = new Set(level.solutions.map(({ data }) => data.join()));
    const more = others[index]?.solutions.filter(({ data }) => !known.has(data.join()));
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
    return { ...level, ...joinCredits(level, other), password, hint, ...story };
  });
  const lastLevel = first.lastLevel || second.lastLevel;
  const usePasswords = first.usePasswords && second.usePasswords;
  return { ...first, ...joinCredits(first, second), lastLevel, usePasswords, levels };
}

/** A pack that comes again keeps the title and rules that side files gave it. It has `usualRules` without any. */
export function addedAgain(added: Cartridge, stored: Cartridge, usualRules?: string): Cartridge {
  const keepsRules = added.rom.rules === usualRules && stored.rom.rules !== usualRules;
  return { ...joinCopies(added, stored), title: stored.title, rom: keepsRules ? stored.rom : added.rom };
}

export function readable(bytes?: Uint8Array): Cartridge | undefined {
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

/** For a cartridge from a progress file: the shelf's copy only gains what it lacks. Throws if it is damaged. */
export function importedCopy(offered: Uint8Array, stored?: Uint8Array): Copy {
  const { title } = decodeCartridge(offered);
  if (!stored || dequal(offered, stored)) return { title, bytes: offered };
  return mergeCopies(offered, stored, (fresh, old) => joinCopies(old, fresh));
}
