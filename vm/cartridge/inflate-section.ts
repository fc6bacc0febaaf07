/** Inflates one section. The command line is built with tools/node/inflate-section.ts in place of this file. */
import { inflateInPieces } from "./inflate.ts";

/** Small, so that a section which lies about its size is caught before it has grown far. */
const PIECE_BYTES = 16 << 10;

/** Gives null unless the data is whole and unpacks to exactly `size` bytes. */
export function inflateSection(packed: Uint8Array, size: number): Uint8Array | null {
  const content = new Uint8Array(size);
  let filled = 0;
  const isWhole = inflateInPieces(packed, PIECE_BYTES, (chunk) => {
    content.set(chunk, filled);
    filled += chunk.length;
  });
  return isWhole && filled === size ? content : null;
}
