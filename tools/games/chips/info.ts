/** Chip's Challenge, as far as the page must know it before the first move. */
import { Direction, Header, optionsFor, TICKS_PER_SECOND } from "../../../roms/chips/layout.ts";
import type { CartridgeLevel } from "../../../vm/types.ts";
import type { GameInfo, StartChoice } from "../../game/game.ts";
import type { Result } from "../../game/ranking.ts";

export interface ChipsStart {
  /** 0 to 7. Even step is 0, and odd step is 4. */
  step?: number;
  slide?: "N" | "E" | "S" | "W";
}

export const ODD_STEP = 4;

const STEP: StartChoice = {
  name: "step",
  label: "Step",
  about: "the beat of frogs and blobs, in ticks: 0 is even step and 4 is odd",
  values: ["Even", "Even + 1", "Even + 2", "Even + 3", "Odd", "Odd + 1", "Odd + 2", "Odd + 3"].map(
    (label, ticks) => ({ id: String(ticks), label, bits: optionsFor(ticks, 0) }),
  ),
  masks: { ms: optionsFor(ODD_STEP, 0), lynx: optionsFor(7, 0) },
};

const SLIDE: StartChoice = {
  name: "slide",
  label: "First random slide",
  about: "the way that a random force floor first pushes, under Lynx rules",
  // The stored direction is turned clockwise before its first use.
  values: [
    { id: "N", label: "North", bits: optionsFor(0, Direction.West) },
    { id: "E", label: "East", bits: optionsFor(0, Direction.North) },
    { id: "S", label: "South", bits: optionsFor(0, Direction.East) },
    { id: "W", label: "West", bits: optionsFor(0, Direction.South) },
  ],
  masks: { lynx: optionsFor(0, 3) },
};

export function headerNumber({ data }: CartridgeLevel, at: Header): number {
  return data[at] | (data[at + 1] << 8);
}

/** The ROM's score is the number of ticks. A level with no time limit has a limit of 0. */
function secondsLeft({ score }: Result, level: CartridgeLevel): number {
  return Math.max(0, headerNumber(level, Header.Time) - Math.floor(score / TICKS_PER_SECOND));
}

export const CHIPS: GameInfo = {
  id: "chips",
  name: "Chip's Challenge",
  rulesets: [
    { id: "ms", name: "MS", code: 1 },
    { id: "lynx", name: "Lynx", code: 2 },
  ],
  // A level's number says where it is in its pack, not what it is.
  levelIdentity: (data) => data.slice().fill(0, Header.Number, Header.Number + 2),
  points: (result, level) => 500 * headerNumber(level, Header.Number) + 10 * secondsLeft(result, level),
  finalCounters: (result, level) =>
    result.counters.map((counter) =>
      counter.label === "Time" && counter.value >= 0
        ? { ...counter, value: secondsLeft(result, level) }
        : counter,
    ),
  startChoices: [STEP, SLIDE],
};
