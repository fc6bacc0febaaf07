/** Changes to the solutions in a cartridge. Each is named by its level's key and its digest, as in a set. */
import type { ReplayedSolutions } from "../../tools/core/replay-solutions.ts";
import type { Cartridge } from "../../vm/types.ts";
import { digest } from "../store/level-key.ts";
import { gameIn, keysOf } from "./host.ts";

export function withoutSolutions(cartridge: Cartridge): Cartridge {
  return { ...cartridge, levels: cartridge.levels.map((level) => ({ ...level, solutions: [] })) };
}

export function namesIn(cartridge: Cartridge): Set<string> {
  const keys = keysOf(cartridge);
  return new Set(
    cartridge.levels.flatMap(({ solutions }, index) =>
      solutions.map(({ data }) => `${keys[index]}/${digest(data)}`),
    ),
  );
}

export function without(cartridge: Cartridge, names: Set<string>): Cartridge {
  const keys = keysOf(cartridge);
  const levels = cartridge.levels.map((level, index) => ({
    ...level,
    solutions: level.solutions.filter(({ data }) => !names.has(`${keys[index]}/${digest(data)}`)),
  }));
  return { ...cartridge, levels };
}

/** A level's menu calls moves without a title its solution, which a saved game is not. */
export function withSavedGamesTitled({ cartridge, wins }: ReplayedSolutions): Cartridge {
  const [winners, { moves }] = [new Set(wins.map(({ stored }) => stored)), gameIn(cartridge)];
  const levels = cartridge.levels.map((level) => ({
    ...level,
    solutions: level.solutions.map((stored) => {
      if (stored.title || winners.has(stored)) return stored;
      const isOffered = moves.solutions({ ...level, solutions: [stored] }, cartridge.rom.rules).length > 0;
      return isOffered ? { ...stored, title: "Saved game" } : stored;
    }),
  }));
  return { ...cartridge, levels };
}
