/** Traps and brown buttons. A trap is never open or shut: it is movers that are released. */
import { List } from "../chips/layout.ts";
import {
  entryOffset,
  findEntry,
  listedCell,
  listLength,
  nextWire,
  NOT_FOUND,
  Place,
  upper,
} from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { levelByte } from "../console.ts";
import { cellCount, NOWHERE, width } from "../grid.ts";
import { isCreatureTile, isMarkedBelow, Mark } from "./map.ts";
import { blockAt, CHIP, chip, monsterAt, movers, NOBODY, State } from "./movers.ts";

function isHeld(button: number): boolean {
  return button !== NOWHERE && upper[button] !== Tile.BrownButton;
}

function occupantOf(trap: number): number {
  if (trap === NOWHERE) return NOBODY;
  if (upper[trap] === Tile.Block || isMarkedBelow(trap, Mark.HoldsMutant)) return blockAt(trap);
  if (!isCreatureTile(upper[trap])) return NOBODY;
  return chip.cell === trap ? CHIP : monsterAt(trap);
}

function releaseAtEndOf(wire: number): void {
  const mover = occupantOf(listedCell(List.Traps, wire, Place.End));
  if (mover !== NOBODY) movers[mover].state |= State.Released;
}

export function pressBrown(button: number): void {
  for (
    let wire = findEntry(List.Traps, button);
    wire !== NOT_FOUND;
    wire = nextWire(List.Traps, button, wire)
  )
    releaseAtEndOf(wire);
}

/** A button that is merely held releases a mover only as it arrives. A buried trap needs just a wire. */
export function releaseOnArrival(mover: number, met: Tile, from: number, to: number): void {
  for (
    let wire = findEntry(List.Traps, to, 0, Place.End);
    wire !== NOT_FOUND;
    wire = findEntry(List.Traps, to, wire + 1, Place.End)
  ) {
    const button = listedCell(List.Traps, wire, Place.Start);
    if (met !== Tile.Trap || (button !== from && isHeld(button))) movers[mover].state |= State.Released;
  }
}

/** Cells are numbered on below the map, and every place beside it has the first of those numbers. */
function startNumberOf(wire: number): number {
  const offset = entryOffset(List.Traps, wire);
  const x = levelByte(offset);
  return x < width ? levelByte(offset + 1) * width + x : cellCount;
}

/** Off-map buttons: one is never held, but is pressed at the start like any other, by its first wire. */
function pressOffMap(wire: number): void {
  let first = 0;
  while (startNumberOf(first) !== startNumberOf(wire)) first++;
  releaseAtEndOf(first);
}

export function openTrapsAtStart(): void {
  for (let wire = 0; wire < listLength[List.Traps]; wire++) {
    const button = listedCell(List.Traps, wire, Place.Start);
    const trap = listedCell(List.Traps, wire, Place.End);
    if (trap === NOWHERE) continue;
    if (trap !== chip.cell && upper[trap] !== Tile.Block && !isHeld(button)) continue;
    if (button === NOWHERE) pressOffMap(wire);
    else pressBrown(button);
  }
}
