/** Chip's Challenge 2, as far as the page must know it before the first move. */
import { Counter, Header, Option, Plane } from "../../../roms/cc2/layout.ts";
import type { CartridgeLevel } from "../../../vm/types.ts";
import type { GameInfo } from "../../game/game.ts";
import type { Result } from "../../game/ranking.ts";
import { readU16 } from "../../io/bytes.ts";

/** The time of an untimed level counts as 0. */
export function counterOf({ counters }: Result, counter: Counter): number {
  return Math.max(0, counters[counter]?.value ?? 0);
}

/** The points beyond those for the level's number. */
function earned(result: Result): number {
  return 10 * counterOf(result, Counter.Time) + counterOf(result, Counter.Bonus);
}

function levelNumber({ data }: CartridgeLevel): number {
  return readU16(data, Header.Number);
}

export const CC2: GameInfo = {
  id: "cc2",
  name: "Chip's Challenge 2",
  rulesets: [{ id: "cc2", name: "CC2", code: 3 }],
  isFetchedOnDemand: true,
  // Neither a level's number nor the kept sections after its planes change how it plays.
  levelIdentity: (data) =>
    new Uint8Array(
      data.subarray(0, Header.Size + Plane.Count * data[Header.Width] * data[Header.Height]),
    ).fill(0, Header.Number, Header.Number + 2),
  levelNumber,
  goals: [
    { id: "points", name: "Most points", costs: (result) => [-earned(result), result.score] },
    {
      id: "time",
      name: "Best time",
      costs: (result) => [-counterOf(result, Counter.Time), result.score, -earned(result)],
    },
  ],
  points: (result, level) => 500 * levelNumber(level) + earned(result),
  startChoices: [
    {
      name: "slide",
      label: "First random slide",
      about: "the way that a random force floor first pushes",
      values: ["North", "East", "South", "West"].map((label, bits) => ({ id: label[0], label, bits })),
      masks: { cc2: Option.ForceDirection },
    },
  ],
};
