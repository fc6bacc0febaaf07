/** The cartridge that `tilecart serve` or a single-file game has put in the page. */
import { fromBase64 } from "../../tools/core/base64.ts";

/** What addresses call it, so that they still work when the pack has been edited and served again. */
export const EMBEDDED = "game";

export function hasEmbedded(): boolean {
  return document.getElementById("cartridge") !== null;
}

export function embeddedBytes(): Uint8Array {
  return fromBase64(document.getElementById("cartridge")?.textContent ?? "");
}
