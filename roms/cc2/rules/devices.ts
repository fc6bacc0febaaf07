/** The things that buttons and wires work: traps, cloners, flame jets, and walls and floors that switch. */
import { cellCount, cellX, cellY, height, width } from "../../grid.ts";
import { Header, MAX_CELLS, Terrain } from "../layout.ts";
import { actors, create, is, mark, NOBODY, Slide, State, wake } from "./actors.ts";
import { mayMove } from "./allowed.ts";
import {
  headerNumber,
  isFixedForceFloor,
  isJet,
  isPurpleWall,
  isSwivel,
  isToggleWall,
  isTrap,
  occupant,
  terrain,
  turnSwivel,
} from "./board.ts";
import { isPowered, isWired } from "./circuits.ts";
import { subtick } from "./clock.ts";
import { back, SIDES, Turn, turned } from "./directions.ts";
import { isTrappable, Kind } from "./kinds.ts";
import { attempt } from "./movement.ts";
import { advanceTrack } from "./tracks.ts";

/** What a clone gets from its original, besides its kind and facing. */
const INHERITED = State.Reversal | State.Override | State.Straining;

/** By cell, how many buttons hold the trap open. */
export const presses = new Uint16Array(MAX_CELLS);
/** The wired devices, in reverse reading order. */
const deviceCells = new Uint16Array(MAX_CELLS);
let deviceCount = 0;
// By cell.
const wasPowered = new Uint8Array(MAX_CELLS);
const willBurn = new Uint8Array(MAX_CELLS);

/** A device has no wires of its own, but takes those that point at it. */
export function isDevice(tile: Terrain): boolean {
  if (isFixedForceFloor(tile) || isJet(tile) || isToggleWall(tile) || isPurpleWall(tile) || isTrap(tile))
    return true;
  return (
    isSwivel(tile) || tile === Terrain.Cloner || tile === Terrain.Track || tile === Terrain.Transmogrifier
  );
}

export function listDevices(): void {
  for (let cell = cellCount - 1; cell >= 0; cell--)
    if (isDevice(terrain[cell]) && isWired(cell)) deviceCells[deviceCount++] = cell;
}

/** This holds even an actor that is still moving in. */
export function setTrap(cell: number, isOpen: boolean): void {
  const slot = occupant[cell];
  terrain[cell] = isOpen ? Terrain.OpenTrap : Terrain.ClosedTrap;
  if (slot === NOBODY || !isTrappable(actors[slot].kind)) return;
  if (isOpen && is(slot, State.Held)) wake(slot);
  mark(slot, State.Held, !isOpen);
}

/** A trap that a button opens throws its occupant out, a player too. */
export function pressTrap(cell: number): void {
  const slot = occupant[cell];
  presses[cell]++;
  if (terrain[cell] === Terrain.OpenTrap) return;
  setTrap(cell, true);
  if (slot !== NOBODY && actors[slot].kind !== Kind.Ghost) attempt(slot, actors[slot].facing);
}

export function releaseTrap(cell: number): void {
  if (presses[cell] > 0 && --presses[cell] === 0) setTrap(cell, false);
}

function leaveClone(cell: number, slot: number): void {
  const original = actors[slot];
  const clone = actors[create(original.kind, cell, original.facing)];
  clone.state |= State.Held | (original.state & INHERITED);
  clone.arrows = original.arrows;
  clone.order = original.order;
  clone.timer = original.timer;
}

/** It is the original that leaves. `ways` is how many directions are tried, clockwise from its facing. */
export function fireCloner(cell: number, ways: number): void {
  const slot = occupant[cell];
  const actor = actors[slot];
  const { facing } = actor;
  if (slot === NOBODY || is(slot, State.Moving)) return;
  wake(slot);
  mark(slot, State.Held, false);
  actor.slide = Slide.Hard;
  for (let turn = 0; turn < ways; turn++) {
    const direction = turned(facing, turn);
    if (mayMove(slot, direction) && attempt(slot, direction)) return leaveClone(cell, slot);
  }
  actor.slide = Slide.None;
  actor.facing = facing;
  mark(slot, State.Held, true);
}

/** What a wire or a grey button does to the terrain. `ways` is for a cloner. */
export function trigger(cell: number, ways: number): void {
  const tile = terrain[cell];
  if (isFixedForceFloor(tile)) terrain[cell] = Terrain.ForceNorth + back(tile - Terrain.ForceNorth);
  else if (isJet(tile)) terrain[cell] = tile === Terrain.JetOn ? Terrain.JetOff : Terrain.JetOn;
  else if (isToggleWall(tile))
    terrain[cell] = tile === Terrain.ToggleOpen ? Terrain.ToggleClosed : Terrain.ToggleOpen;
  else if (isPurpleWall(tile))
    terrain[cell] = tile === Terrain.PurpleOpen ? Terrain.PurpleClosed : Terrain.PurpleOpen;
  else if (isSwivel(tile)) turnSwivel(cell, Turn.Right);
  else if (tile === Terrain.Track) advanceTrack(cell);
  else if (tile === Terrain.Cloner) fireCloner(cell, ways);
}

/** Wired devices respond to the power of the sub-tick before. */
export function runDevices(): void {
  for (let index = 0; index < deviceCount; index++) {
    const cell = deviceCells[index];
    const power = isPowered(cell) ? 1 : 0;
    if (isTrap(terrain[cell])) setTrap(cell, power === 1);
    else if (power !== wasPowered[cell] && (power || isPurpleWall(terrain[cell]))) trigger(cell, SIDES);
    wasPowered[cell] = power;
  }
}

/** Among the cell and its eight neighbours, with the map's edges wrapping round. */
function flamesAround(cell: number): number {
  let flames = 0;
  for (let y = cellY[cell] + height - 1; y <= cellY[cell] + height + 1; y++) {
    for (let x = cellX[cell] + width - 1; x <= cellX[cell] + width + 1; x++) {
      const tile = terrain[(y % height) * width + (x % width)];
      if (tile === Terrain.JetOn || tile === Terrain.Fire) flames++;
    }
  }
  return flames;
}

/** A level may ask its flame jets to play Conway's game of life. */
export function liveJets(): void {
  const period = headerNumber(Header.JetPeriod);
  if (period === 0 || subtick % period !== 0) return;
  for (let cell = 0; cell < cellCount; cell++) {
    if (!isJet(terrain[cell])) continue;
    const flames = flamesAround(cell);
    willBurn[cell] = flames === 3 || (flames === 4 && terrain[cell] === Terrain.JetOn) ? 1 : 0;
  }
  for (let cell = 0; cell < cellCount; cell++)
    if (isJet(terrain[cell])) terrain[cell] = willBurn[cell] ? Terrain.JetOn : Terrain.JetOff;
}
