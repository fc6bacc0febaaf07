/** The cartridge that `tilecart serve` or a single-file game has put in the page. */
import { fromBase64 } from "../tools/base64.ts";

export function carriedCartridge(): Uint8Array | undefined {
  const text = document.getElementById("cartridge")?.textContent;
  return text ? fromBase64(text) : undefined;
}
