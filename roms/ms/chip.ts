/** What only Chip has: his death, his mouse goal, and his picture. */
import { Death } from "../chips/deaths.ts";
import { DIRECTION_MASK } from "../chips/directions.ts";
import { lower, upper } from "../chips/level.ts";
import { Direction } from "../chips/layout.ts";
import { Tile } from "../chips/tiles.ts";
import { NOWHERE } from "../grid.ts";
import { chip } from "./movers.ts";

export let death = Death.None;
/** Squash: Chip, hit by a block fresh from a clone machine, lives on until the next slip list or monster. */
let isSquashed = false;
export let hasWon = false;
/** The cell that a click sent Chip to. It is not clipped to the map. */
export let goal = NOWHERE;
/** Moves in a row that Chip has let pass. */
let idleCount = 0;
const IDLE_MOVES = 3;

export function die(cause: Death): void {
  death = cause;
  isSquashed = false;
}

export function squash(): void {
  death = Death.None;
  isSquashed = true;
}

export function finishSquash(): void {
  if (isSquashed) die(Death.Crushed);
}

export function reachExit(): void {
  if (death === Death.None) hasWon = true;
}

export function isOver(): boolean {
  return death !== Death.None || hasWon;
}

export function setGoal(cell: number): void {
  goal = Math.max(cell, NOWHERE);
}

/** Chip may face nowhere, after convergence. The mask draws that as north. */
export function drawChipIn(cell: number): void {
  const isSwimming = lower[cell] === Tile.Water && death === Death.None && !isSquashed;
  if (death === Death.Drowned) upper[cell] = Tile.Drowned;
  else if (death === Death.Burnt) upper[cell] = Tile.Burnt;
  else upper[cell] = (isSwimming ? Tile.Swimmer : Tile.Player) + (chip.facing & DIRECTION_MASK);
}

export function redrawChip(): void {
  drawChipIn(chip.cell);
}

export function faceChip(direction: Direction): void {
  if (chip.facing !== Direction.None) chip.facing = direction;
  redrawChip();
}

export function stopIdling(): void {
  idleCount = 0;
}

/** Left alone for a while, Chip turns to the viewer. */
export function idle(): void {
  if (++idleCount > IDLE_MOVES) faceChip(Direction.South);
}
