/** Blue, red and brown buttons. */
import { List } from "../chips/layout.ts";
import { listedCell, listLength, nextWire, NOT_FOUND, Place, turnsTank } from "../chips/level.ts";
import { Tile } from "../chips/tiles.ts";
import { MAX_MAP_CELLS } from "../console.ts";
import { NOWHERE } from "../grid.ts";
import { actorAt, actors, NOBODY, place, slotCount, State, vacantSlot, vacate } from "./actors.ts";
import { reverseIfPending } from "./deciding.ts";
import { Surface, surface, terrain } from "./ground.ts";
import { release } from "./movement.ts";

/** For each button, one more than the number of its first wire that ends on the right tile. */
const firstWire = new Uint16Array(MAX_MAP_CELLS);
let hasPendingReversals = false;

function indexWires(list: List, button: Tile, device: Tile): void {
  for (let wire = listLength[list] - 1; wire >= 0; wire--) {
    const from = listedCell(list, wire, Place.Start);
    const to = listedCell(list, wire, Place.End);
    if (from !== NOWHERE && to !== NOWHERE && terrain[from] === button && terrain[to] === device)
      firstWire[from] = wire + 1;
  }
}

export function wireButtons(): void {
  indexWires(List.Traps, Tile.BrownButton, Tile.Trap);
  indexWires(List.Cloners, Tile.RedButton, Tile.Cloner);
}

/** Cancelled presses: a second press in the same tick undoes the first. */
export function pressBlue(button: number): void {
  hasPendingReversals = true;
  for (let tank = 0; tank < slotCount; tank++) {
    if (actors[tank].kind !== Tile.Tank) continue;
    const tile = terrain[actors[tank].cell];
    if (surface[tile] !== Surface.Ice && tile !== Tile.Cloner && turnsTank(button, actors[tank].origin)) {
      actors[tank].state ^= State.ReversalPending;
    }
  }
}

export function applyReversals(): void {
  if (!hasPendingReversals) return;
  hasPendingReversals = false;
  for (let tank = 0; tank < slotCount; tank++) if (actors[tank].kind === Tile.Tank) reverseIfPending(tank);
}

function occupantOf(list: List, wire: number, device: Tile): number {
  const cell = listedCell(list, wire, Place.End);
  return cell !== NOWHERE && terrain[cell] === device ? actorAt(cell) : NOBODY;
}

/** The original leaves: it is the copy that stays in the machine, in a new slot. */
function clone(slot: number): void {
  const original = actors[slot];
  const copy = vacantSlot();
  if (copy === NOBODY) return;
  place(copy, original.kind, original.cell, original.facing);
  actors[copy].chosen = original.chosen;
  if (!release(slot)) vacate(copy);
}

export function pressRed(button: number): void {
  for (let wire = firstWire[button] - 1; wire !== NOT_FOUND; wire = nextWire(List.Cloners, button, wire)) {
    const occupant = occupantOf(List.Cloners, wire, Tile.Cloner);
    if (occupant !== NOBODY) clone(occupant);
  }
}

/** A brown button acts on every tick that an actor ends on it. */
export function holdBrown(button: number): void {
  for (let wire = firstWire[button] - 1; wire !== NOT_FOUND; wire = nextWire(List.Traps, button, wire)) {
    const occupant = occupantOf(List.Traps, wire, Tile.Trap);
    if (occupant !== NOBODY) release(occupant);
  }
}
