/** Changes to the solutions in a cartridge. Each is named by its level's key and its digest, as in a set. */
import type { Cartridge } from "../../vm/types.ts";
import { digest } from "../store/level-key.ts";
import { keysOf } from "./host.ts";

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
