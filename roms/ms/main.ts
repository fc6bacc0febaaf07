/** Chip's Challenge under the MS rules: what happens in one tick, in order. */
import { countDown, startsTick, tick, TICKS_PER_MOVE } from "../chips/clock.ts";
import { readControls, reportPace } from "../chips/controls.ts";
import { Death, loseBy } from "../chips/deaths.ts";
import { lower } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { io, isPlaying, play, Register, showPlayer, sound, win } from "../console.ts";
import { cellX, cellY } from "../grid.ts";
import { hasTurningTanks, stopAllTurning } from "./buttons.ts";
import { death, die, finishSquash, idle, isOver } from "./chip.ts";
import { activateClones, hasNewClones } from "./cloning.ts";
import { moveMonsters } from "./monsters.ts";
import { CHIP, chip, freeDeadRecords, hasDead, is, State } from "./movers.ts";
import { runSlipList, slideChip, TICKS_PER_SLIDE } from "./sliding.ts";
import { slipCount } from "./slip-list.ts";
import { startLevel } from "./start.ts";
import { isInLockedSlide, steer } from "./steering.ts";

export { draw } from "./draw.ts";

/** Ends the game if Chip has died or won. `time` is what a win is credited with. */
function hasEnded(time: number): boolean {
  if (!isOver()) return false;
  if (death !== Death.None) loseBy(death);
  else {
    win(time);
    play(sound("win"));
  }
  return true;
}

/** Most ticks have little to do, and a call costs more than a test, so the tests are here. */
function runTick(): void {
  if (tick % TICKS_PER_MOVE === 0) {
    if (hasTurningTanks) stopAllTurning();
    idle();
    if (tick > 0) moveMonsters();
    if (hasEnded(tick)) return;
  }
  if (tick % TICKS_PER_SLIDE === 0 && tick > 0) {
    if (is(CHIP, State.Sliding)) slideChip();
    // A slide into the exit is credited with the tick before, as in recorded solutions.
    if (hasEnded(tick - 1)) return;
    if (slipCount > 0) runSlipList();
    finishSquash();
    if (hasEnded(tick)) return;
  }
  if (countDown()) die(Death.OutOfTime);
  else steer();
  if (hasEnded(tick)) return;
  if (hasNewClones) activateClones();
  if (hasDead) freeDeadRecords();
}

function showChip(): void {
  const cell = chip.cell;
  showPlayer(cellX[cell], cellY[cell]);
  io[Register.Hint] = lower[cell] === Tile.Hint ? 1 : 0;
}

export function boot(): void {
  startLevel();
  showChip();
}

export function frame(): void {
  if (!isPlaying()) return;
  readControls(true);
  if (startsTick()) {
    runTick();
    showChip();
  }
  reportPace(isInLockedSlide(), false);
}
