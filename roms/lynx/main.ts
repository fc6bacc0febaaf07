/** Chip's Challenge under the Lynx rules: what happens in one tick, in order. */
import { countDown, startsTick, tick } from "../chips/clock.ts";
import { readControls, reportPace } from "../chips/controls.ts";
import { Fate } from "../chips/fate.ts";
import { Tile } from "../chips/tiles.ts";
import { io, isPlaying, Outcome, Register, showPlayer } from "../console.ts";
import { cellX, cellY } from "../grid.ts";
import { cellOf, CHIP, distance, isActor, kind, Slot, slotCount, vacate } from "./actors.ts";
import { applyReversals } from "./buttons.ts";
import { die, footing, isStranded, lastTick } from "./chip.ts";
import { decide, decideForChip } from "./deciding.ts";
import { applyToggle, isTogglePending, Surface, terrain } from "./ground.ts";
import { aim, takeTurn } from "./movement.ts";
import { startLevel } from "./start.ts";
import { teleportAll } from "./teleports.ts";

export { draw } from "./draw.ts";

/** Each phase goes from the highest slot down, so Chip is always last. */
function runTick(): void {
  if (isPlaying() && countDown()) die(Fate.OutOfTime);
  applyReversals();
  if (isTogglePending) applyToggle();

  for (let slot = slotCount - 1; slot >= 0; slot--) {
    if (isActor(slot)) {
      if (slot === CHIP) decideForChip();
      else if (distance[slot] === 0) decide(slot);
    } else if (kind[slot] !== Slot.Vacant && --distance[slot] === 0) vacate(slot);
  }
  aim();
  for (let slot = slotCount - 1; slot >= 0; slot--) if (isActor(slot)) takeTurn(slot);
  teleportAll();
}

function showChip(): void {
  const cell = cellOf[CHIP];
  showPlayer(cellX[cell], cellY[cell]);
  io[Register.Hint] = terrain[cell] === Tile.Hint && distance[CHIP] === 0 ? 1 : 0;
}

function isCarriedOn(): boolean {
  return (
    isActor(CHIP) &&
    !isStranded &&
    (distance[CHIP] > 0 || footing(CHIP, terrain[cellOf[CHIP]]) === Surface.Ice)
  );
}

export function boot(): void {
  startLevel();
  showChip();
}

export function frame(): void {
  if (tick >= lastTick || io[Register.Outcome] === Outcome.Unplayable) return;
  if (isPlaying()) readControls(false);
  if (startsTick()) {
    runTick();
    showChip();
  }
  reportPace(isCarriedOn());
}
