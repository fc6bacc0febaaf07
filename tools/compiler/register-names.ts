/** The names of the words of `io` and `video`, for listings. */
import { MAX_COUNTERS, MAX_SLOTS, Register, Video } from "../../vm/registers.ts";

/** The registers that are the first of a row of words, and how long each row is. */
const ROWS = new Map([
  [Register.CounterLabel, MAX_COUNTERS],
  [Register.CounterValue, MAX_COUNTERS],
  [Register.SlotLabel, MAX_SLOTS],
  [Register.SlotTile, MAX_SLOTS],
  [Register.SlotCount, MAX_SLOTS],
]);

/** Such as "Keypad" or "SlotTile+2". Nothing for a word that is not in use, or for another array. */
export function registerName(array: string, word: number): string | undefined {
  if (array === "video") return Video[word];
  if (array !== "io") return undefined;
  for (const [first, length] of ROWS)
    if (word > first && word < first + length) return `${Register[first]}+${word - first}`;
  return Register[word];
}

export function startsRow(array: string, word: number): boolean {
  return array === "io" && ROWS.has(word);
}
