/** Joins the solutions of two copies of one pack. */
import type { Cartridge } from "../../vm/types.ts";

/** The solutions that only `other` has go after those of `cartridge`. With none, the result is `cartridge` itself. */
export function withSolutionsOf(cartridge: Cartridge, other: Cartridge): Cartridge {
  const levels = cartridge.levels.map((level, index) => {
    const known = new Set(level.solutions.map(({ data }) => data.join()));
    const more = other.levels[index]?.solutions.filter(({ data }) => !known.has(data.join()));
    return more?.length ? { ...level, solutions: [...level.solutions, ...more] } : level;
  });
  return levels.every((level, index) => level === cartridge.levels[index])
    ? cartridge
    : { ...cartridge, levels };
}
