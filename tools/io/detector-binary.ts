/** The detector's WebAssembly, inside the script, since `openPack` cannot wait for a download. */
import dataUrl from "chardetng-wasm/dist/chardetng_wasm_bg.wasm?url&inline";
import { fromBase64 } from "./base64.ts";

export function detectorBinary(): Uint8Array<ArrayBuffer> {
  return new Uint8Array(fromBase64(dataUrl.slice(dataUrl.indexOf(",") + 1)));
}
