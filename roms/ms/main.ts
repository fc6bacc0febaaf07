/** Chip's Challenge under the MS rules: what happens in one tick, in order. */
import { countDown, startsTick, tick } from "../chips/clock.ts";
import { readControls, reportPace } from "../chips/controls.ts";
import { Fate, suffer } from "../chips/fate.ts";
import { lower } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { io, isPlaying, play, Register, showPlayer, sound, win } from "../console.ts";
import { cellX, cellY } from "../grid.ts";
import { stopAllTurning } from "./buttons.ts";
import { die, fate, finishSquash, idle, isOver } from "./chip.ts";
import { ageNewborns } from "./cloning.ts";
import { moveMonsters } from "./monsters.ts";
import { cellOf, CHIP, forgetDead, is, State } from "./movers.ts";
import { runSlipList, slideChip } from "./sliding.ts";
import { slipCount } from "./slip-list.ts";
import { startLevel } from "./start.ts";
import { isHelpless, steer } from "./steering.ts";

export { draw } from "./draw.ts";

/** Ends the game if Chip has died or won. `time` is what a win is credited with. */
function hasEnded(time: number): boolean {
  if (!isOver()) return false;
  if (fate !== Fate.Fine) suffer(fate);
  else {
    win(time);
    play(sound("win"));
  }
  return true;
}

function runTick(): void {
  if (tick % 4 === 0) {
    stopAllTurning();
    idle();
    if (tick > 0) moveMonsters();
    if (hasEnded(tick)) return;
  }
  if (tick % 2 === 0 && tick > 0) {
    if (is(CHIP, State.Sliding)) slideChip();
    if (hasEnded(tick - 1)) return;
    if (slipCount > 0) runSlipList();
    finishSquash();
    if (hasEnded(tick)) return;
  }
  if (countDown()) die(Fate.OutOfTime);
  else steer();
  if (hasEnded(tick)) return;
  ageNewborns();
  forgetDead();
}

function showChip(): void {
  const cell = cellOf[CHIP];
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
  reportPace(isHelpless(), false);
}
