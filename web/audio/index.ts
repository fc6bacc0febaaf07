/** The page's sound, which loads late as one part. */
import type { Sound } from "../../vm/types.ts";
import { closeEffects, prepareEffects } from "./effects.ts";
import { menuBank } from "./menu-sounds.ts";
import { closeMusic } from "./music.ts";
import { takeTurn } from "./other-tabs.ts";
export { playEffects } from "./effects.ts";
export { playMenuSound } from "./menu-sounds.ts";
export { followGame, playJingle } from "./music.ts";

export function noteGesture(effects?: Sound[]): void {
  takeTurn();
  if (effects) prepareEffects(effects);
  void menuBank.prepare();
}

/** Lets go of everything, and lets the audio device rest until the next gesture. */
export function close(): void {
  closeMusic();
  menuBank.unload();
  closeEffects();
}
