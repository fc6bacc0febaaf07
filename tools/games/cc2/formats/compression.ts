/** How a `.c2m` packs its map and its replay: a 16-bit length, then runs of plain bytes and copies of earlier ones. */
import { readU16, u16 } from "../../../io/bytes.ts";

/** The length has 16 bits, so no section can expand past this. */
export const MAX_UNPACKED = 0xffff;
const COPY = 0x80;
const MAX_RUN = 0x7f;
const MAX_DISTANCE = 0xff;
/** A copy takes two bytes, and the plain run after it one more. */
const MIN_COPY = 4;

/** `fail` is told the place in `packed`. */
export function unpack(packed: Uint8Array, fail: (at: number, message: string) => never): Uint8Array {
  if (packed.length < 2) fail(0, "has no length");
  const bytes = new Uint8Array(readU16(packed, 0));
  for (let at = 2, filled = 0; filled < bytes.length;) {
    const isCopy = packed[at] >= COPY;
    const count = packed[at] & MAX_RUN;
    const next = at + 1 + (isCopy ? 1 : count);
    if (next > packed.length) fail(at, `ends after ${filled} of its ${bytes.length} bytes`);
    const end = Math.min(filled + count, bytes.length);
    const distance = packed[at + 1];
    if (isCopy && (distance === 0 || distance > filled))
      fail(at, `copies from ${distance} bytes back, where there is nothing`);
    for (let from = at + 1; filled < end; filled++)
      bytes[filled] = isCopy ? bytes[filled - distance] : packed[from++];
    at = next;
  }
  return bytes;
}

function longestCopy(bytes: Uint8Array, at: number): { count: number; distance: number } {
  const most = Math.min(MAX_RUN, bytes.length - at);
  let best = { count: 0, distance: 0 };
  for (let distance = 1; distance <= Math.min(at, MAX_DISTANCE) && best.count < most; distance++) {
    let count = 0;
    while (count < most && bytes[at + count] === bytes[at + count - distance]) count++;
    if (count > best.count) best = { count, distance };
  }
  return best;
}

/** `bytes` must be no longer than `MAX_UNPACKED`. */
export function pack(bytes: Uint8Array): Uint8Array {
  const packed = u16(bytes.length);
  /** Where the count of the plain run under way is, if there is one. */
  let run: number | undefined;
  for (let at = 0; at < bytes.length;) {
    const { count, distance } = longestCopy(bytes, at);
    if (count >= MIN_COPY) {
      packed.push(COPY + count, distance);
      at += count;
      run = undefined;
      continue;
    }
    if (run === undefined || packed[run] === MAX_RUN) run = packed.push(0) - 1;
    packed[run]++;
    packed.push(bytes[at++]);
  }
  return Uint8Array.from(packed);
}
