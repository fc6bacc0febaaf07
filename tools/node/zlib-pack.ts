/** tools/media/image/zlib-pack.ts on Node's zlib. With fflate, compressing would be most of `map`. */
import { deflateSync } from "node:zlib";

export function zlibPack(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 5 });
}
