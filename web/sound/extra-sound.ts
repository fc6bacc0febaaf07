/** All that on-demand.ts loads. */
import { prepareMenuSounds } from "./menu-sounds.ts";
import { takeTurn } from "./other-tabs.ts";

export { playMenuSound } from "./menu-sounds.ts";
export { followGame, playJingle } from "./music.ts";

export function noteGesture(): void {
  takeTurn();
  void prepareMenuSounds();
}
