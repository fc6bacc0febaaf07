/** All that on-demand.ts loads. */
import { menuBank } from "./menu-sounds.ts";
import { closeMusic } from "./music.ts";
import { takeTurn } from "./other-tabs.ts";

export { playMenuSound } from "./menu-sounds.ts";
export { followGame, playJingle } from "./music.ts";

export function noteGesture(): void {
  takeTurn();
  void menuBank.prepare();
}

/** Until the next gesture. */
export function close(): void {
  closeMusic();
  menuBank.unload();
}
