/** A Chip's Challenge 2 replay to one for the machine, which feeds it through the keypad, and back. */
import { dequal } from "dequal";
import { Counter, firstBlobValue, Header, SUBTICKS_PER_TICK } from "../../../roms/cc2/layout.ts";
import type { Machine } from "../../../vm/machine.ts";
import { Key, Register } from "../../../vm/registers.ts";
import { InputError } from "../../io/problem.ts";
import { appendInput, playReplay, type Replay, replayLength } from "../../replay/replay.ts";
import type { MoveCodec, Solution } from "../../replay/solutions.ts";
import { writeC2m } from "./formats/c2m.ts";
import { readReplay, writeReplay } from "./formats/replay.ts";
import { decodeCc2Level } from "./level-data.ts";
import { RUN_ON_SUBTICKS } from "./limits.ts";

/** `stored` is a `.c2m`'s replay. It states no length, so `recorded` is the sub-tick of its last pair. */
export function cc2Solution(stored: Uint8Array): Solution {
  const replay = readReplay(stored);
  const recorded = replayLength(replay);
  replay.runs[replay.runs.length - 1] = RUN_ON_SUBTICKS;
  return { title: "Replay", replay, recorded };
}

/** Plays a replay on `machine`, and gives the keys that its rules took, as a `.c2m` holds them. */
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

/** The level with this replay in place of its own. No file is written that would not win. */
function replayC2m(machine: Machine, level: number, replay: Replay): Uint8Array {
  const bytes = winningReplay(machine, level, replay);
  if (!bytes) throw new InputError({ message: "as a C2M replay this game does not win" });
  return writeC2m({
    ...decodeCc2Level(machine.cartridge.levels[level - 1], `level ${level}`),
    replays: [bytes],
  });
}

export const cc2Moves: MoveCodec = {
  unit: "sub-tick",
  solutions: ({ solutions }) => solutions.map(({ data }) => cc2Solution(data)),
  progress(machine) {
    const { outcome, score } = machine.panel();
    return outcome === "won" ? score : Math.max(0, machine.read(Register.Frame) - 1);
  },
  counts(machine) {
    const { counters } = machine.panel();
    const valueOf = (counter: Counter): number => counters[counter]?.value ?? 0;
    return { seconds: Math.max(0, valueOf(Counter.Time)), bonus: valueOf(Counter.Bonus) };
  },
  replayFormats: [
    { name: "C2M", about: "The level with your replay in it.", needsWin: true, write: replayC2m },
  ],
};
