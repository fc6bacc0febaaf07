/** The panel device: what the host shows beside the screen, read from the registers as text and numbers. */
import { MAX_COUNTERS, MAX_SLOTS, Register } from "./registers.ts";
import type { CartridgeLevel } from "./types.ts";

/** Indexed by `Outcome`. */
const OUTCOMES = ["playing", "won", "lost", "unplayable"] as const;

export interface Panel {
  outcome: (typeof OUTCOMES)[number];
  /** Why the level was lost or cannot be played; otherwise "". */
  reason: string;
  /** Ranks the wins of one level: lower is better. */
  score: number;
  /** A negative value is not counting, such as the time in a level with no limit. */
  counters: { label: string; value: number }[];
  slots: { label: string; tile: number; count: number }[];
  /** The hint that the game shows; otherwise "". */
  hint: string;
  player: { x: number; y: number };
}

export function readPanel(io: Int32Array, texts: string[], level?: CartridgeLevel): Panel {
  const text = (register: number): string => texts[io[register]] ?? "";
  const counters = Array.from({ length: MAX_COUNTERS }, (_, index) => ({
    label: text(Register.CounterLabel + index),
    value: io[Register.CounterValue + index],
  }));
  const slots = Array.from({ length: MAX_SLOTS }, (_, index) => ({
    label: text(Register.SlotLabel + index),
    tile: io[Register.SlotTile + index],
    count: io[Register.SlotCount + index],
  }));
  return {
    outcome: OUTCOMES[io[Register.Outcome]] ?? "lost",
    reason: text(Register.Reason),
    score: io[Register.Score],
    counters: counters.filter(({ label }) => label),
    slots: slots.filter(({ label }) => label),
    hint: io[Register.Hint] ? (level?.moreHints?.[io[Register.Hint] - 2] ?? level?.hint ?? "") : "",
    player: { x: io[Register.PlayerX], y: io[Register.PlayerY] },
  };
}
