/** A won game of Chip's Challenge as a TWS file. */
import type { Machine } from "../../../vm/machine.ts";
import { InputError } from "../../core/problem.ts";
import { playReplay, type Replay } from "../../replay/replay.ts";
import { writeTws } from "./formats/tws.ts";
import { unlinkChipsLevel } from "./level-data.ts";
import { chipsReplay, toChipsSolution } from "./moves.ts";

/** The solution is replayed first, so that no file is written that would not win. */
export function replayTws(machine: Machine, level: number, replay: Replay): Uint8Array {
  const { number, password } = unlinkChipsLevel(machine.cartridge.levels[level - 1], `level ${level}`);
  const solution = toChipsSolution(machine, level, replay);
  playReplay(machine, level, chipsReplay(solution));
  if (machine.panel().outcome !== "won") {
    throw new InputError({
      message: "as a TWS this game does not win; that format holds clicks only up to 9 cells away",
    });
  }
  return writeTws(solution.rules, [{ number, password, solution }]);
}
