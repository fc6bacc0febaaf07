/** Replays wins on a cartridge, to see whether they win there. Only plain data goes in and out, so a worker can run it. */
import type { Result } from "../../tools/game/ranking.ts";
import type { Replay } from "../../tools/replay/replay.ts";
import { type MoveCodec, playToResult, unlessFaulty } from "../../tools/replay/solutions.ts";
import { Machine } from "../../vm/machine.ts";
import type { Cartridge } from "../../vm/types.ts";

type Timing = Pick<MoveCodec, "hasLateScore">;

/** Gives each replay's result, or null if it does not win. Levels count from 1. */
export type Referee = (
  cartridge: Cartridge,
  games: [level: number, Replay][],
  timing: Timing,
) => Promise<(Result | null)[]>;

/** Where there is no worker, the page gets a turn this often. */
const SLICE_MS = 20;

export const referee: Referee = async (cartridge, games, timing) => {
  const machine = new Machine(cartridge);
  const results: (Result | null)[] = [];
  let sliceStart = performance.now();
  for (const [level, replay] of games) {
    results.push(unlessFaulty(() => resultOf(timing, machine, level, replay)) ?? null);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceStart = performance.now();
  }
  return results;
};

/** Nothing if the replay does not win. */
export function resultOf(
  timing: Timing,
  machine: Machine,
  level: number,
  replay: Replay,
): Result | undefined {
  playToResult(timing, machine, level, replay);
  const { outcome, score, counters } = machine.panel();
  return outcome === "won" ? { score, counters } : undefined;
}
