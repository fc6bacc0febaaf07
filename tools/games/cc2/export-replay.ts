/** One win as a file. The page loads this only when a player asks for such a file. */
import type { Machine } from "../../../vm/machine.ts";
import { InputError } from "../../io/problem.ts";
import type { Replay } from "../../replay/replay.ts";
import { writeC2m } from "./formats/c2m.ts";
import { decodeCc2Level } from "./level-data.ts";
import { winningReplay } from "./recording.ts";

/** The level with this replay in place of its own. No file is written that would not win. */
export function replayC2m(machine: Machine, level: number, replay: Replay): Uint8Array {
  const bytes = winningReplay(machine, level, replay);
  if (!bytes) throw new InputError({ message: "as a C2M replay this game does not win" });
  const stored = machine.cartridge.levels[level - 1];
  return writeC2m({ ...decodeCc2Level(stored, `level ${level}`), replays: [bytes] });
}
