/** Ice, force floors and teleports: Chip's slide, and the slip list of sliding monsters and blocks. */
import { randomQuarter, TICKS_PER_MOVE } from "../chips/clock.ts";
import { back } from "../chips/directions.ts";
import { playGround } from "../chips/footsteps.ts";
import { has } from "../chips/inventory.ts";
import { lower, upper } from "../chips/level.ts";
import { arrowOf, isForceFloor, isIce, turnedByIce } from "../chips/terrain.ts";
import { Direction } from "../chips/layout.ts";
import { Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { isOver, redrawChip } from "./chip.ts";
import { Mark, marks } from "./map.ts";
import { setController } from "./monsters.ts";
import { tryChipMove, tryMove } from "./movement.ts";
import { CHIP, chip, is, movers, State } from "./movers.ts";
import {
  addSlider,
  advanceCursor,
  currentSlider,
  endPass,
  hasSlider,
  isInPass,
  removeSlider,
  slipCount,
  startPass,
} from "./slip-list.ts";
import { boost } from "./steering.ts";

export const TICKS_PER_SLIDE = TICKS_PER_MOVE / 2;

/** Chip cannot steer out of a locked slide: one on ice or from a teleport. */
export let isSlideLocked = false;
/** The way of Chip's last forced move, which he faces after convergence. */
export let lastForced = Direction.None;

/** Which way a tile sends a slider; none if it is not slippery. A random force floor chooses now. */
function slideFrom(tile: Tile, heading: Direction): Direction {
  if (tile < Tile.Ice) return Direction.None;
  if (isIce(tile)) return turnedByIce(tile, heading);
  if (tile === Tile.ForceRandom) return randomQuarter();
  return tile === Tile.Teleport ? heading : arrowOf(tile);
}

function startChipSlide(direction: Direction, isLocked: boolean): void {
  if (!is(CHIP, State.Sliding)) play(sound("slide"));
  chip.state |= State.Sliding;
  isSlideLocked = isLocked;
  chip.facing = chip.slideDirection = direction;
  redrawChip();
}

export function updateChipSlide(met: Tile, converges: boolean): void {
  const grips = (isIce(met) && has(Tile.Skates)) || (isForceFloor(met) && has(Tile.SuctionBoots));
  const direction = grips ? Direction.None : slideFrom(met, chip.facing);
  if (direction !== Direction.None) startChipSlide(direction, !isForceFloor(met));
  else if (converges) startChipSlide(Direction.None, false);
  else chip.state &= ~State.Sliding;
}

function forceChip(direction: Direction): boolean {
  lastForced = direction;
  if (!tryChipMove(direction)) return false;
  boost();
  playGround(lower[chip.cell]);
  return true;
}

export function slideChip(): void {
  const direction = chip.slideDirection;
  if (direction === Direction.None) {
    upper[chip.cell] = Tile.Player;
    return;
  }
  if (forceChip(direction)) return;
  const tile = lower[chip.cell];
  if (isForceFloor(tile)) boost();
  else if (isIce(tile)) forceChip(turnedByIce(tile, back(direction)));
  else if (tile === Tile.Teleport || tile === Tile.Block) forceChip(back(direction));
  if (!is(CHIP, State.Sliding) || isOver()) return;

  const beneath = lower[chip.cell];
  const afresh = slideFrom(beneath, chip.facing);
  if (afresh === Direction.None) startChipSlide(chip.facing, false);
  else startChipSlide(afresh, !isForceFloor(beneath));
}

export function stopSliding(mover: number): void {
  if (!is(mover, State.Sliding)) return;
  movers[mover].state &= ~State.Sliding;
  removeSlider(mover);
}

/** During a pass over the slip list the dead keep their slots. */
export function removeDeadSlider(mover: number): void {
  if (!isInPass) stopSliding(mover);
}

function startSliding(mover: number, direction: Direction): void {
  movers[mover].slideDirection = direction;
  if (is(mover, State.Sliding)) return;
  movers[mover].state |= State.Sliding;
  addSlider(mover);
  setController(direction);
}

/** A block that slides into a trap goes on trying to slide. */
function slideOfMover(mover: number, tile: Tile): Direction {
  const record = movers[mover];
  if (tile !== Tile.Trap) return slideFrom(tile, record.facing);
  if (record.kind !== Tile.Block || !is(mover, State.Sliding)) return Direction.None;
  if (is(mover, State.Mutant)) marks[record.cell] |= Mark.HoldsMutant;
  return record.facing;
}

export function updateSlide(mover: number, met: Tile): void {
  const direction = slideOfMover(mover, met);
  if (direction === Direction.None) stopSliding(mover);
  else startSliding(mover, direction);
}

/** Slide delay: a refused mover goes to the end of the list, so the pass skips the entry after it. */
function requeue(mover: number, hasMoved: boolean): void {
  const tile = lower[movers[mover].cell];
  const keepsDirection = !hasMoved && (isIce(tile) || tile === Tile.Teleport);
  const direction = keepsDirection ? movers[mover].slideDirection : slideOfMover(mover, tile);
  stopSliding(mover);
  if (direction !== Direction.None) startSliding(mover, direction);
}

function slip(mover: number): void {
  const record = movers[mover];
  const direction = record.slideDirection;
  const facedBefore = record.facing;
  let hasMoved = tryMove(mover, direction);
  if (!hasMoved) {
    const tile = lower[record.cell];
    hasMoved = isIce(tile) && tryMove(mover, turnedByIce(tile, back(direction)));
    if (is(mover, State.Sliding) && !is(mover, State.Dead)) requeue(mover, hasMoved);
  }
  if (record.kind !== Tile.Tank) return;
  // Tank top: on its first slide, a tank that hits a blue button reverses its old facing, not its motion.
  const pressedBlue = hasMoved && lower[record.cell] === Tile.BlueButton && is(mover, State.Turning);
  if (pressedBlue && !is(mover, State.UnderWay)) record.facing = back(facedBefore);
  if (hasMoved && is(mover, State.Sliding)) record.state |= State.UnderWay;
  else record.state &= ~State.UnderWay;
}

export function runSlipList(): void {
  startPass();
  while (hasSlider() && !isOver()) {
    const countBefore = slipCount;
    if (!is(currentSlider(), State.Dead)) slip(currentSlider());
    if (slipCount === countBefore) advanceCursor();
  }
  endPass();
}
