/** What only Chip has: his fate, his mouse goal, and his picture. */
import { Fate } from "../chips/fate.ts";
import { lower, upper } from "../chips/level.ts";
import { Direction, Tile } from "../chips/tiles.ts";
import { NOWHERE } from "../grid.ts";
import { cellOf, CHIP, facing } from "./movers.ts";

export let fate = Fate.Fine;
/** Squash: hit by a block fresh from a clone machine, he lives on until the next slip list or monster. */
let isSquashed = false;
export let hasWon = false;
/** The cell that a click sent him to. It is not clipped to the map. */
export let goal = NOWHERE;
let idleCount = 0;

export function die(cause: Fate): void {
  fate = cause;
  isSquashed = false;
}

export function squash(): void {
  fate = Fate.Fine;
  isSquashed = true;
}

export function finishSquash(): void {
  if (isSquashed) die(Fate.Crushed);
}

export function reachExit(): void {
  if (fate === Fate.Fine) hasWon = true;
}

export function isOver(): boolean {
  return fate !== Fate.Fine || hasWon;
}

export function setGoal(cell: number): void {
  goal = Math.max(cell, NOWHERE);
}

export function redrawChip(): void {
  const cell = cellOf[CHIP];
  const isSwimming = lower[cell] === Tile.Water && fate === Fate.Fine && !isSquashed;
  if (fate === Fate.Drowned) upper[cell] = Tile.Drowned;
  else if (fate === Fate.Burnt) upper[cell] = Tile.Burnt;
  else upper[cell] = (isSwimming ? Tile.Swimmer : Tile.Player) + (facing[CHIP] & 3);
}

export function faceChip(direction: Direction): void {
  if (facing[CHIP] !== Direction.None) facing[CHIP] = direction;
  redrawChip();
}

export function stopIdling(): void {
  idleCount = 0;
}

/** Left alone for a while, he turns to the viewer. */
export function idle(): void {
  if (++idleCount > 3) faceChip(Direction.South);
}
