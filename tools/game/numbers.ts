/** The numbers that people know a cartridge's levels by. The page has this before the first move. */
import type { CartridgeLevel } from "../../vm/types.ts";
import type { GameInfo } from "./game.ts";

const known = new WeakMap<CartridgeLevel[], number[]>();

/** They rise, with a gap for each missing level. Where the levels have none that do, they are their places from 1. */
export function cartridgeNumbers({ levelNumber }: GameInfo, levels: CartridgeLevel[]): number[] {
  if (known.get(levels)?.length !== levels.length) {
    const own = levelNumber && levels.map(levelNumber);
    const isRising = own?.every((number, index) => number > (own[index - 1] ?? 0));
    known.set(levels, own && isRising ? own : levels.map((_, index) => index + 1));
  }
  return known.get(levels)!;
}
