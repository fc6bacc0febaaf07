/** Traps and brown buttons. A trap is never open or shut: it is movers that are released. */
import { List } from "../chips/layout.ts";
import {
  findEntry,
  listedCell,
  listLength,
  lower,
  nextWire,
  NOT_FOUND,
  Place,
  upper,
} from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { NOWHERE } from "../grid.ts";
import { isCreatureTile, isMarkedBelow, Mark } from "./map.ts";
import { blockAt, cellOf, CHIP, monsterAt, NOBODY, State, state } from "./movers.ts";

function isHeld(button: number): boolean {
  return button !== NOWHERE && upper[button] !== Tile.BrownButton;
}

function occupantOf(trap: number): number {
  if (trap === NOWHERE) return NOBODY;
  if (upper[trap] === Tile.Block || isMarkedBelow(trap, Mark.HoldsMutant)) return blockAt(trap);
  if (!isCreatureTile(upper[trap])) return NOBODY;
  return cellOf[CHIP] === trap ? CHIP : monsterAt(trap);
}

export function pressBrown(button: number): void {
  for (
    let wire = findEntry(List.Traps, button);
    wire !== NOT_FOUND;
    wire = nextWire(List.Traps, button, wire)
  ) {
    const mover = occupantOf(listedCell(List.Traps, wire, Place.End));
    if (mover !== NOBODY) state[mover] |= State.Released;
  }
}

/** A button that is merely held releases a mover only as it arrives. A buried trap needs just a wire. */
export function releaseOnArrival(mover: number, met: Tile, from: number, to: number): void {
  if (lower[to] !== Tile.Trap) return;
  for (
    let wire = findEntry(List.Traps, to, 0, Place.End);
    wire !== NOT_FOUND;
    wire = findEntry(List.Traps, to, wire + 1, Place.End)
  ) {
    const button = listedCell(List.Traps, wire, Place.Start);
    if (met !== Tile.Trap || (button !== from && isHeld(button))) state[mover] |= State.Released;
  }
}

export function openTrapsAtStart(): void {
  for (let wire = 0; wire < listLength[List.Traps]; wire++) {
    const button = listedCell(List.Traps, wire, Place.Start);
    const trap = listedCell(List.Traps, wire, Place.End);
    if (button === NOWHERE || trap === NOWHERE) continue;
    if (trap === cellOf[CHIP] || upper[trap] === Tile.Block || isHeld(button)) pressBrown(button);
  }
}
