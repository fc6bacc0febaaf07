/** Inflates untrusted data in pieces, so that whoever takes it can stop it before it has grown far. */
import { Inflate } from "fflate";

/** Gives false if the data is damaged, or if `take` throws to stop it. */
export function inflateInPieces(
  packed: Uint8Array,
  pieceBytes: number,
  take: (chunk: Uint8Array) => void,
): boolean {
  const inflater = new Inflate(take);
  try {
    for (let at = 0; at < packed.length; at += pieceBytes) {
      inflater.push(packed.subarray(at, at + pieceBytes), at + pieceBytes >= packed.length);
    }
    return true;
  } catch {
    return false;
  }
}
