/** A Chip's Challenge 2 replay as one for the machine. The page has this before the first move, so it is kept small. */
import { Counter } from "../../../roms/cc2/layout.ts";
import { Register } from "../../../vm/registers.ts";
import { replayLength } from "../../replay/replay.ts";
import type { MoveCodec, Solution } from "../../replay/solutions.ts";
import { readReplay } from "./formats/replay.ts";
import { counterOf } from "./info.ts";
import { RUN_ON_SUBTICKS } from "./limits.ts";

/** `stored` is a `.c2m`'s replay. It states no length, so `recorded` is the sub-tick of its last pair. */
export function cc2Solution(stored: Uint8Array): Solution {
  const replay = readReplay(stored);
  const recorded = replayLength(replay);
  replay.runs[replay.runs.length - 1] = RUN_ON_SUBTICKS;
  return { title: "Replay", replay, recorded };
}

export const cc2Moves: MoveCodec = {
  unit: "sub-tick",
  solutions: ({ solutions }) => solutions.map(({ data }) => cc2Solution(data)),
  isOpenEnded: true,
  progress(machine) {
    const { outcome, score } = machine.panel();
    return outcome === "won" ? score : Math.max(0, machine.read(Register.Frame) - 1);
  },
  counts(machine) {
    const panel = machine.panel();
    return { seconds: counterOf(panel, Counter.Time), bonus: counterOf(panel, Counter.Bonus) };
  },
  replayFormats: [
    {
      name: "C2M",
      about: "The level with your replay in it.",
      needsWin: true,
      write: async (...game) => (await import("./export-replay.ts")).replayC2m(...game),
    },
  ],
};
