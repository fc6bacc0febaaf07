/** Thin Ice: a penguin must break all the ice on its way home. This file has the keys and the panel. */
import {
  ARROW_KEYS,
  io,
  isPlaying,
  lose,
  newest,
  picture,
  play,
  pressed,
  readKeys,
  refuseLevel,
  Register,
  showCounter,
  showPlayer,
  showSlot,
  sound,
  text,
  win,
} from "tilecart/console";
import { columnOf, hasIgloo, loadPond, OUTSIDE, rowOf, start } from "./pond.ts";
import { begin, iceLeft, isHome, isStranded, last, Move, moves, penguin, tryMove } from "./rules.ts";
import { isGliding } from "./timing.ts";

export { draw } from "./draw.ts";

function updatePanel(): void {
  showCounter(0, text("Moves"), moves);
  // The label 0 hides the counter, which would only say 0 in every result.
  showCounter(1, isHome() ? 0 : text("Ice left"), iceLeft);
  showSlot(0, text("Fish"), picture("fish"), penguin.fish);
  showPlayer(columnOf(penguin.cell), rowOf(penguin.cell));
}

export function boot(): void {
  loadPond();
  if (start === OUTSIDE) return refuseLevel(text("the level has no penguin"));
  if (!hasIgloo) return refuseLevel(text("the level has no igloo"));
  begin();
  updatePanel();
  io[Register.Hint] = 1;
}

function move(keys: number): void {
  let direction = 0;
  while (!(keys & (1 << direction))) direction++;
  tryMove(direction);
  if (last.move !== Move.Refused) io[Register.Acted] = 1 << direction;
  updatePanel();
  if (isHome()) {
    play(sound("win"));
    win(moves);
  } else if (isStranded()) {
    play(sound("stranded"));
    lose(text("stranded"));
  }
}

export function frame(): void {
  if (!isPlaying()) return;
  readKeys();
  // A held key does not repeat, since one step too many breaks ice that is needed.
  if (pressed & ARROW_KEYS) move(newest);
  io[Register.Busy] = isGliding() ? 1 : 0;
}
