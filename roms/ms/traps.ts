/** Traps and brown buttons. A trap is never open or shut: it is movers that are released. */
import { List } from "../chips/layout.ts";
import { findEntry, listedCell, listLength, lower, nextLink, NOT_FOUND, upper } from "../chips/level.ts";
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
    let link = findEntry(List.Traps, button);
    link !== NOT_FOUND;
    link = nextLink(List.Traps, button, link)
  ) {
    const mover = occupantOf(listedCell(List.Traps, link, 1));
    if (mover !== NOBODY) state[mover] |= State.Released;
  }
}

/** A button that is merely held helps only at this moment. A buried trap needs just a wire. */
export function releaseOnArrival(mover: number, met: Tile, from: number, to: number): void {
  if (lower[to] !== Tile.Trap) return;
  for (
    let link = findEntry(List.Traps, to, 0, 1);
    link !== NOT_FOUND;
    link = findEntry(List.Traps, to, link + 1, 1)
  ) {
    const button = listedCell(List.Traps, link, 0);
    if (met !== Tile.Trap || (button !== from && isHeld(button))) state[mover] |= State.Released;
  }
}

export function openTrapsAtStart(): void {
  for (let link = 0; link < listLength[List.Traps]; link++) {
    const button = listedCell(List.Traps, link, 0);
    const trap = listedCell(List.Traps, link, 1);
    if (button === NOWHERE || trap === NOWHERE) continue;
    if (trap === cellOf[CHIP] || upper[trap] === Tile.Block || isHeld(button)) pressBrown(button);
  }
}
