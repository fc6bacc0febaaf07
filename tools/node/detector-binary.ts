/** tools/io/detector-binary.ts for Node, read only when a text needs it. `imports` in package.json chooses. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export function detectorBinary(): Uint8Array<ArrayBuffer> {
  return readFileSync(createRequire(import.meta.url).resolve("chardetng-wasm/dist/chardetng_wasm_bg.wasm"));
}
