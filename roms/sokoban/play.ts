/** Turns keys into moves. A move takes effect at once; only its picture takes time. */
import {
  ARROW_KEYS,
  held,
  io,
  isHeldFor,
  isPlaying,
  Key,
  newest,
  pressed,
  readKeys,
  Register,
  showCounter,
  showPlayer,
  text,
} from "../console.ts";
import { cellX, cellY, NOWHERE } from "../grid.ts";
import { DOWN, isReverse, loadBoard, player } from "./board.ts";
import { finish, isSolved, Move, moves, pushes, tryJump, tryMove, tryReverseMove } from "./rules.ts";

export const GLIDE_FRAMES = 6;
/** This wait is long enough that no tap repeats: one move too many can lose a level. */
const REPEAT_AFTER_FRAMES = 15;

export let facing = DOWN;
export let lastMove = Move.Refused;
export let glideLeft = 0;

function updatePanel(): void {
  showCounter(0, text("Moves"), moves);
  showCounter(1, isReverse ? text("Pulls") : text("Pushes"), pushes);
  if (player !== NOWHERE) showPlayer(cellX[player], cellY[player]);
}

function move(keys: number): void {
  facing = 0;
  while (!(keys & (1 << facing))) facing++;
  lastMove = isReverse ? tryReverseMove(facing, (held & Key.Wait) !== 0) : tryMove(facing);
  glideLeft = lastMove === Move.Refused ? 0 : GLIDE_FRAMES;
  if (lastMove !== Move.Refused) io[Register.Acted] = 1 << facing;
  updatePanel();
}

function jump(): void {
  if (tryJump(io[Register.PointerX], io[Register.PointerY]) === Move.Refused) return;
  glideLeft = 0;
  io[Register.Acted] = Key.Click;
  updatePanel();
}

function isRepeatDue(): boolean {
  const isStuck = lastMove === Move.Refused && newest === 1 << facing;
  return isHeldFor(REPEAT_AFTER_FRAMES) && glideLeft === 0 && !isStuck;
}

export function boot(): void {
  loadBoard();
  updatePanel();
}

export function frame(): void {
  if (!isPlaying()) return;
  readKeys();
  if (glideLeft > 0) glideLeft--;
  if (isSolved()) {
    // The winning push is drawn to its end first.
    if (glideLeft === 0) finish();
  } else if (pressed & ARROW_KEYS || isRepeatDue()) move(newest);
  else if (isReverse && pressed & Key.Click) jump();
  io[Register.Busy] = glideLeft;
}
