/** vm/cartridge/inflate-section.ts on Node's zlib. Loading and warming up fflate would be a fifth of `verify`. */
import { inflateRawSync } from "node:zlib";

export function inflateSection(packed: Uint8Array, size: number): Uint8Array | null {
  try {
    const { buffer, byteOffset, length } = inflateRawSync(packed, { maxOutputLength: size + 1 });
    // Not a Buffer, whose `slice` does not copy.
    return length === size ? new Uint8Array(buffer, byteOffset, length) : null;
  } catch {
    return null;
  }
}
