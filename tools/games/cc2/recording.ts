/** A game on the machine as the replay of a `.c2m`. */
import { dequal } from "dequal";
import { firstBlobValue, Header, SUBTICKS_PER_TICK } from "../../../roms/cc2/layout.ts";
import type { Machine } from "../../../vm/machine.ts";
import { Key, Register } from "../../../vm/registers.ts";
import { appendInput, playReplay, type Replay } from "../../replay/replay.ts";
import { writeReplay } from "./formats/replay.ts";
import { cc2Solution } from "./moves.ts";

/** Plays a replay on `machine`, and gives the keys that its rules took. */
export function toCc2Replay(machine: Machine, level: number, replay: Replay): Uint8Array {
  const runs: number[] = [];
  playReplay(machine, level, replay, () => {
    const isAfterBeat = machine.read(Register.Frame) % SUBTICKS_PER_TICK === 0;
    if (isAfterBeat) appendInput(runs, machine.read(Register.Acted) & ~Key.Wait, SUBTICKS_PER_TICK);
  });
  const blobMode = machine.cartridge.levels[level - 1].data[Header.BlobMode];
  return writeReplay({ ...replay, seed: firstBlobValue(blobMode, replay.seed, replay.options), runs });
}

/** Nothing if it does not win as a `.c2m` holds it. A stored replay is given as it is, not recorded again. */
export function winningReplay(machine: Machine, level: number, replay: Replay): Uint8Array | undefined {
  const { solutions } = machine.cartridge.levels[level - 1];
  const stored = solutions.find(({ data }) => dequal(cc2Solution(data).replay, replay));
  const bytes = stored?.data ?? toCc2Replay(machine, level, replay);
  playReplay(machine, level, cc2Solution(bytes).replay);
  return machine.panel().outcome === "won" ? bytes : undefined;
}
