/** Loads a level's two layers, and looks things up in its lists. */
import { levelByte, MAX_MAP_CELLS } from "../console.ts";
import { cellAt, cellCount, cellX, cellY, loadGrid, NOWHERE } from "../grid.ts";
import { directionBetween, loadDirections } from "./directions.ts";
import { Direction, ENTRY_BYTES, Flag, Header, List } from "./layout.ts";
import { isToggleWall, loadTerrain } from "./terrain.ts";
import { isCloneBlock, isMonsterTile, kindOf, Tile } from "./tiles.ts";

export const upper = new Uint8Array(MAX_MAP_CELLS);
export const lower = new Uint8Array(MAX_MAP_CELLS);

export let hasTextRules = false;
export let hasPathFrogs = false;
export let hasSocket = false;

// Toggle walls and teleports never change cell, so they are listed once.
export const toggleCells = new Uint16Array(MAX_MAP_CELLS);
export let toggleCount = 0;
/** For each cell with a teleport: the one before it in reading order, wrapping round. */
export const previousTeleport = new Uint16Array(MAX_MAP_CELLS);
export let lastTeleport = NOWHERE;

const listStart = new Int32Array(List.Count);
export const listLength = new Int32Array(List.Count);
export const NOT_FOUND = -1;
export const NUMBER_BYTES = 2;
export const PLACE_BYTES = 2;

/** The places in a list's entry. A wire (a "link" in chip text) has one end, but a teleport's has four. */
export enum Place {
  Start,
  End,
}

export function numberAt(offset: number): number {
  return levelByte(offset) | (levelByte(offset + 1) << 8);
}

export function entryOffset(list: List, index: number): number {
  return listStart[list] + index * ENTRY_BYTES[list];
}

/** The cell that an entry names in one of its places. */
export function listedCell(list: List, index: number, place: number): number {
  const offset = entryOffset(list, index) + PLACE_BYTES * place;
  return cellAt(levelByte(offset), levelByte(offset + 1));
}

/** The first entry from `index` on that has this cell in a place. */
export function findEntry(list: List, cell: number, index: number = 0, place: Place = Place.Start): number {
  const x = cellX[cell];
  const y = cellY[cell];
  for (let offset = entryOffset(list, index) + PLACE_BYTES * place; index < listLength[list]; index++) {
    if (levelByte(offset) === x && levelByte(offset + 1) === y) return index;
    offset += ENTRY_BYTES[list];
  }
  return NOT_FOUND;
}

/** A DAT's button has one wire that counts. In chip text they all do. */
export function nextWire(list: List, button: number, index: number): number {
  return hasTextRules ? findEntry(list, button, index + 1) : NOT_FOUND;
}

/** A blue button without wires turns every tank. `origin` is where the tank started, or its clone machine. */
export function turnsTank(button: number, origin: number): boolean {
  let wire = findEntry(List.Tanks, button);
  if (wire === NOT_FOUND) return true;
  while (wire !== NOT_FOUND && listedCell(List.Tanks, wire, Place.End) !== origin)
    wire = findEntry(List.Tanks, button, wire + 1);
  return wire !== NOT_FOUND;
}

/** Where a machine's clones appear, if that is not simply next to it. */
export function farExitOf(machine: number): number {
  const wire = findEntry(List.CloneExits, machine);
  const exit = wire === NOT_FOUND ? NOWHERE : listedCell(List.CloneExits, wire, Place.End);
  if (exit === NOWHERE) return NOWHERE;
  return Math.abs(cellX[exit] - cellX[machine]) + Math.abs(cellY[exit] - cellY[machine]) > 1 ? exit : NOWHERE;
}

function readTile(offset: number): Tile {
  const code = levelByte(offset);
  if (code < Tile.FirstUnused) return code;
  if (code <= Tile.LastUnused) return Tile.InvisibleWall;
  if (hasTextRules && kindOf(code) === Tile.Swimmer) return code - Tile.Swimmer + Tile.Player;
  return code < Tile.Count ? code : Tile.Wall;
}

function loadLayers(): void {
  let firstTeleport = NOWHERE;
  for (let cell = 0; cell < cellCount; cell++) {
    const top = (upper[cell] = readTile(Header.Size + cell));
    const bottom = (lower[cell] = readTile(Header.Size + cellCount + cell));
    // Most cells are passed over at once: all the tiles sought have codes from the socket's up.
    if (top < Tile.Socket && bottom === Tile.Floor) continue;
    if (top === Tile.Socket || bottom === Tile.Socket) hasSocket = true;
    if (isToggleWall(top) || isToggleWall(bottom)) toggleCells[toggleCount++] = cell;
    if (top === Tile.Teleport || bottom === Tile.Teleport) {
      if (firstTeleport === NOWHERE) firstTeleport = cell;
      previousTeleport[cell] = lastTeleport;
      previousTeleport[firstTeleport] = lastTeleport = cell;
    }
  }
}

/** Turns each machine's occupant to its exit. The list is read backwards, so a machine's first wire wins. */
function aimCloners(): void {
  for (let wire = listLength[List.CloneExits] - 1; wire >= 0; wire--) {
    const machine = listedCell(List.CloneExits, wire, Place.Start);
    const exit = listedCell(List.CloneExits, wire, Place.End);
    if (machine === NOWHERE || exit === NOWHERE || lower[machine] !== Tile.Cloner) continue;
    const facing = directionBetween(machine, exit);
    const canTurn = isMonsterTile(upper[machine]) || isCloneBlock(upper[machine]);
    if (canTurn && facing !== Direction.None) upper[machine] = kindOf(upper[machine]) + facing;
  }
}

export function loadLevel(): void {
  loadGrid();
  loadDirections();
  loadTerrain();
  hasTextRules = (levelByte(Header.Flags) & Flag.TextRules) !== 0;
  hasPathFrogs = (levelByte(Header.Flags) & Flag.PathFrogs) !== 0;
  // The lists follow the two layers.
  let offset = Header.Size + 2 * cellCount;
  for (let list = 0; list < List.Count; list++) {
    listLength[list] = numberAt(offset);
    listStart[list] = offset + NUMBER_BYTES;
    offset = entryOffset(list, listLength[list]);
  }
  loadLayers();
  aimCloners();
}
