/** Compresses a PNG's pixels. The command line has tools/node/zlib-pack.ts in its place. */
import { zlibSync } from "fflate";

export function zlibPack(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: 3 });
}
