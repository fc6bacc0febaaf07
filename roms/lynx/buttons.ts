/** Blue, red and brown buttons. */
import { List } from "../chips/layout.ts";
import { listedCell, listLength, nextLink, NOT_FOUND, turnsTank } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { MAX_MAP_CELLS } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import {
  actorAt,
  cellOf,
  CHIP,
  facing,
  kind,
  NOBODY,
  origin,
  place,
  slotCount,
  State,
  state,
  vacantSlot,
  vacate,
} from "./actors.ts";
import { reverseIfPending } from "./deciding.ts";
import { Surface, surface, terrain } from "./ground.ts";
import { release } from "./movement.ts";

/** For each button, one more than the number of its first link that ends on the right tile. */
const firstLink = new Uint16Array(MAX_MAP_CELLS);
let hasPendingReversals = false;

function wire(list: List, button: Tile, device: Tile): void {
  for (let link = listLength[list] - 1; link >= 0; link--) {
    const from = listedCell(list, link, 0);
    const to = listedCell(list, link, 1);
    if (from !== NOWHERE && to !== NOWHERE && terrain[from] === button && terrain[to] === device)
      firstLink[from] = link + 1;
  }
}

export function wireButtons(): void {
  wire(List.Traps, Tile.BrownButton, Tile.Trap);
  wire(List.Cloners, Tile.RedButton, Tile.Cloner);
}

/** Two presses in one tick cancel. */
export function pressBlue(button: number): void {
  hasPendingReversals = true;
  for (let tank = 0; tank < slotCount; tank++) {
    if (kind[tank] !== Tile.Tank) continue;
    const tile = terrain[cellOf[tank]];
    if (surface[tile] !== Surface.Ice && tile !== Tile.Cloner && turnsTank(button, origin[tank])) {
      state[tank] ^= State.ReversalPending;
    }
  }
}

export function applyReversals(): void {
  if (!hasPendingReversals) return;
  hasPendingReversals = false;
  for (let tank = 0; tank < slotCount; tank++) if (kind[tank] === Tile.Tank) reverseIfPending(tank);
}

function occupantOf(list: List, link: number, device: Tile): number {
  const cell = listedCell(list, link, 1);
  return cell !== NOWHERE && terrain[cell] === device ? actorAt(cell) : NOBODY;
}

/** It is the original that leaves. The copy stays behind in a new slot. */
function clone(original: number): void {
  const copy = vacantSlot();
  if (copy === NOBODY) return;
  place(copy, kind[original], cellOf[original], facing[original]);
  if (!release(original)) vacate(copy);
}

export function pressRed(button: number): void {
  for (let link = firstLink[button] - 1; link !== NOT_FOUND; link = nextLink(List.Cloners, button, link)) {
    const occupant = occupantOf(List.Cloners, link, Tile.Cloner);
    if (occupant === CHIP) release(CHIP);
    else if (occupant !== NOBODY) clone(occupant);
  }
}

/** Acts on every tick that an actor ends on the button. */
export function holdBrown(button: number): void {
  for (let link = firstLink[button] - 1; link !== NOT_FOUND; link = nextLink(List.Traps, button, link)) {
    const occupant = occupantOf(List.Traps, link, Tile.Trap);
    if (occupant !== NOBODY) release(occupant);
  }
}
