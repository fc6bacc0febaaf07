/** The cartridge that `tilecart serve` or a single-file game has put in the page. */
import { fromBase64 } from "../../tools/core/base64.ts";

/** What addresses call it, so that they still work when the pack has been edited and served again. */
export const CARRIED = "game";

export function hasCarried(): boolean {
  return document.getElementById("cartridge") !== null;
}

export function carriedBytes(): Uint8Array {
  return fromBase64(document.getElementById("cartridge")?.textContent ?? "");
}
