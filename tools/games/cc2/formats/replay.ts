/** The replay of a `.c2m`: how the level starts, then pairs of a wait in sub-ticks and the keys that are held after it. */
import { LITERAL_KEYS, Option } from "../../../../roms/cc2/layout.ts";
import { Key } from "../../../../vm/registers.ts";
import { appendInput, type Replay } from "../../../replay/replay.ts";

/** The keypad's key for each bit, from the lowest. */
const KEYS = [Key.Action, Key.Down, Key.Left, Key.Right, Key.Up, Key.Action3, Key.Action2];
const SECOND_PERSON = 0x80;
export const REPLAY_HEADER = 3;
const END = 0xff;
/** The original game writes no longer wait. */
const MAX_WAIT = 0xfc;

/** The last run has the keys that stay held for good, for 0 frames. */
export function readReplay(bytes: Uint8Array): Replay {
  const runs: number[] = [];
  let held = 0;
  for (let at = REPLAY_HEADER; at + 1 < bytes.length && bytes[at] !== END; at += 2) {
    const bits = bytes[at + 1];
    appendInput(runs, held, bytes[at]);
    if (bits & SECOND_PERSON) continue;
    held = KEYS.reduce((keys, key, bit) => keys | ((bits >> bit) & 1 ? key | LITERAL_KEYS : 0), 0);
  }
  runs.push(held, 0);
  return { seed: bytes[2] ?? 0, options: Option.StatedSeed | (bytes[1] & Option.ForceDirection), runs };
}

/** `seed` is the blob generator's first value. The keys are let go at the end. */
export function writeReplay({ seed, options, runs }: Replay): Uint8Array {
  const bytes = [0, options & Option.ForceDirection, seed, 0];
  for (let at = 0; at < runs.length; at += 2) {
    const bits = KEYS.reduce((sum, key, bit) => sum | (runs[at] & key ? 1 << bit : 0), 0);
    for (let left = runs[at + 1]; left > 0; left -= MAX_WAIT) bytes.push(bits, Math.min(left, MAX_WAIT));
  }
  return Uint8Array.from([...bytes, 0, END, 0]);
}
