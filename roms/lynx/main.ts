/** Chip's Challenge under the Lynx rules: what happens in one tick, in order. */
import { countDown, startsTick, tick } from "../chips/clock.ts";
import { readControls, reportPace } from "../chips/controls.ts";
import { Death } from "../chips/deaths.ts";
import { Tile } from "../chips/tiles.ts";
import { io, isPlaying, Outcome, Register, showPlayer } from "../console.ts";
import { cellX, cellY } from "../grid.ts";
import {
  ABOVE_ALL,
  actors,
  ageAnimation,
  awakeBelow,
  CHIP,
  chip,
  isActor,
  putToSleep,
  Slot,
} from "./actors.ts";
import { applyReversals } from "./buttons.ts";
import { die, isStranded, lastTick, surfaceFor } from "./chip.ts";
import { decide, decideForChip, hasDouble } from "./deciding.ts";
import { applyToggle, isTogglePending, Surface, surface, terrain } from "./ground.ts";
import { aim, takeTurn } from "./movement.ts";
import { startLevel } from "./start.ts";
import { teleportAll } from "./teleports.ts";

export { draw } from "./draw.ts";

/** A slot that nothing will happen to until it is pushed, released or filled. */
function isDormant(slot: number): boolean {
  const actor = actors[slot];
  if (!isActor(slot)) return actor.kind === Slot.Vacant;
  const tile = terrain[actor.cell];
  if (surface[tile] === Surface.Holding) return actor.kind !== Tile.Player;
  return (
    actor.kind === Tile.Block &&
    surface[tile] === Surface.Plain &&
    tile !== Tile.BrownButton &&
    tile !== Tile.Teleport
  );
}

function decideAll(): void {
  let above = ABOVE_ALL;
  for (let slot = awakeBelow[above]; slot !== CHIP; slot = awakeBelow[above]) {
    if (!isActor(slot)) ageAnimation(slot);
    else if (actors[slot].distance > 0) {
      above = slot;
      continue;
    }
    if (isDormant(slot)) putToSleep(slot, above);
    else {
      if (isActor(slot)) decide(slot);
      above = slot;
    }
  }
  if (isActor(CHIP)) decideForChip();
  else ageAnimation(CHIP);
}

function moveAll(): void {
  let slot = ABOVE_ALL;
  do {
    slot = awakeBelow[slot];
    if (isActor(slot)) takeTurn(slot);
  } while (slot !== CHIP);
}

/** Each phase goes from the highest slot down, so Chip is always last. */
function runTick(): void {
  if (isPlaying() && countDown()) die(Death.OutOfTime);
  applyReversals();
  if (isTogglePending) applyToggle();
  decideAll();
  aim();
  moveAll();
  teleportAll();
}

function showChip(): void {
  const cell = chip.cell;
  showPlayer(cellX[cell], cellY[cell]);
  io[Register.Hint] = terrain[cell] === Tile.Hint && chip.distance === 0 ? 1 : 0;
}

function isChipMoving(): boolean {
  return (
    isActor(CHIP) &&
    !isStranded &&
    (chip.distance > 0 || surfaceFor(CHIP, terrain[chip.cell]) === Surface.Ice)
  );
}

export function boot(): void {
  startLevel();
  showChip();
}

export function frame(): void {
  if (tick >= lastTick || io[Register.Outcome] === Outcome.Unplayable) return;
  if (isPlaying() || hasDouble) readControls(false);
  if (startsTick()) {
    runTick();
    showChip();
  }
  reportPace(isChipMoving(), true);
}
