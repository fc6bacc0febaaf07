/** The cartridge that `tilecart serve` or a single-file game has put in the page. */
import { signal } from "@preact/signals";
import { fromBase64 } from "../../tools/io/base64.ts";
import type { KeptInspector } from "../inspector/choices.ts";
import type { ShelfPack } from "../store/packs.ts";
import type { Progress } from "../store/progress.ts";

/** What addresses call it, so that they still work when the pack has been edited and served again. */
export const EMBEDDED = "game";

/** The latest build of a folder that is being served, which takes that cartridge's place. web/live sets it. */
export const liveGame = signal<{
  pack: ShelfPack;
  progressIn: (pack: ShelfPack) => Progress;
  inspector: KeptInspector;
}>();

export function hasEmbedded(): boolean {
  return liveGame.value !== undefined || document.getElementById("cartridge") !== null;
}

export function embeddedBytes(): Uint8Array {
  return fromBase64(document.getElementById("cartridge")?.textContent ?? "");
}
