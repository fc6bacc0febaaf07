/** Stepping to an exact frame, for the tools that load on demand. */
import type { Player } from "./player.ts";

/**
 * Moves the replay on the screen, or else the player's own game. `targetFrom` gets the position once the taps that
 * wait have been played. From a fault the only way is back, which restores a state from before it.
 */
export function stepTo(player: Player, targetFrom: (position: number) => number): void {
  const { session } = player;
  const [watch, fault] = [player.watching.value, player.fault.value];
  if (watch) return player.update(() => watch.seek(targetFrom(watch.timeline.position)));
  if (!fault) player.edit(() => session.flush());
  // A fault at boot leaves no timeline.
  if (!session.timeline) return;
  const { position } = session.timeline;
  const target = Math.max(0, targetFrom(position));
  if (target < position || (!player.fault.value && session.machine.playing && target > 0))
    player.edit(() => session.stepTo(target));
}
