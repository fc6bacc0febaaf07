/** The optimiser with the machine as its judge: nothing is reported that has not won on the real ROM. */
import type { Rom } from "../../../../vm/types.ts";
import type { SokobanLevel } from "../level.ts";
import { machineFor, requireWin } from "../solver/verified-solve.ts";
import { optimise, type OptimiseOptions, type OptimiseResult } from "./optimise.ts";

/** Throws if `moves` do not win. */
export function optimiseLevel(
  level: SokobanLevel,
  rom: Rom,
  moves: string,
  options: OptimiseOptions,
): OptimiseResult {
  const machine = machineFor(level, rom);
  const onImprovement = (shorter: string): void => {
    requireWin(machine, shorter);
    options.onImprovement?.(shorter);
  };
  const result = optimise(level, moves, { ...options, onImprovement });
  requireWin(machine, result.moves);
  return result;
}
