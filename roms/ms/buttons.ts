/** Pressing buttons, at once or deferred, and what the green and blue ones do. */
import { back } from "../chips/directions.ts";
import { lower, toggleCells, toggleCount, turnsTank, upper } from "../chips/level.ts";
import { isToggleWall, toggled } from "../chips/terrain.ts";
import { kindOf, Tile } from "../chips/tiles.ts";
import { play, sound } from "../console.ts";
import { cellCount } from "../grid.ts";
import { pressRed } from "./cloning.ts";
import { isMarkedAbove, isMarkedBelow, Mark, marks, UPPER_SHIFT } from "./map.ts";
import { CHIP, is, monsterCount, monsters, movers, NOBODY, redraw, State } from "./movers.ts";
import { pressBrown } from "./traps.ts";

export let hasPendingButtons = false;
export let hasTurningTanks = false;

export function isButton(tile: Tile): boolean {
  return tile >= Tile.GreenButton && tile <= Tile.BlueButton && !isToggleWall(tile);
}

function pressGreen(): void {
  for (let index = 0; index < toggleCount; index++) {
    const cell = toggleCells[index];
    if (isToggleWall(upper[cell]) && !isMarkedAbove(cell, Mark.Dead)) upper[cell] = toggled(upper[cell]);
    if (isToggleWall(lower[cell]) && !isMarkedBelow(cell, Mark.Dead)) lower[cell] = toggled(lower[cell]);
  }
}

/** The mover that is on a red button just now, with its record still in the cell it left. */
let cloningMover = NOBODY;

function reverse(tank: number, presser: number): void {
  const record = movers[tank];
  const cell = record.cell;
  const hasTile = kindOf(upper[cell]) === Tile.Tank;
  record.state |= State.Turning;
  hasTurningTanks = true;
  if (tank === cloningMover && !hasTile) {
    // Spontaneous generation: a tank reversed by way of its own red button leaves a copy, and drives on.
    upper[cell] = Tile.Tank + back(record.facing);
    return;
  }
  record.facing = back(record.facing);
  if (hasTile && tank !== presser) redraw(tank);
}

function pressBlue(button: number, presser: number): void {
  for (let index = 0; index < monsterCount; index++) {
    const tank = monsters[index];
    if (movers[tank].kind === Tile.Tank && !is(tank, State.Dead) && turnsTank(button, movers[tank].origin))
      reverse(tank, presser);
  }
}

/** The end of turning is the only thing that ends a stall. */
export function stopTurning(tank: number): void {
  movers[tank].state &= ~(State.Turning | State.Stalled);
  redraw(tank);
}

export function stopAllTurning(): void {
  hasTurningTanks = false;
  for (let index = 0; index < monsterCount; index++) {
    if (is(monsters[index], State.Turning)) stopTurning(monsters[index]);
  }
}

export function pressButton(tile: Tile, cell: number, presser: number): void {
  if (presser === CHIP) play(sound("button"));
  if (tile === Tile.GreenButton) pressGreen();
  else if (tile === Tile.BlueButton) pressBlue(cell, presser);
  else if (tile === Tile.BrownButton) pressBrown(cell);
  else if (tile === Tile.RedButton) {
    const outer = cloningMover;
    if (movers[presser].kind === Tile.Tank) cloningMover = presser;
    pressRed(cell);
    cloningMover = outer;
  }
}

/** Deferred buttons: one under a pushed block waits for the end of Chip's move. */
export function deferButton(cell: number): void {
  marks[cell] |= Mark.Pending;
  hasPendingButtons = true;
}

/** Deferred buttons act if Chip's move succeeded, and are forgotten if not. */
export function settleDeferredButtons(acts: boolean): void {
  hasPendingButtons = false;
  const eitherLayer = Mark.Pending | (Mark.Pending << UPPER_SHIFT);
  for (let cell = 0; cell < cellCount; cell++) {
    if (!(marks[cell] & eitherLayer)) continue;
    const button = isMarkedAbove(cell, Mark.Pending) ? upper[cell] : lower[cell];
    marks[cell] &= ~eitherLayer;
    if (acts) pressButton(button, cell, CHIP);
  }
}
