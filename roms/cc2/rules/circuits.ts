/**
 * Wires. An arm runs from the middle of a cell to one side, and a circuit is a set of joined arms. Circuits are traced
 * once, and stay whatever becomes of the terrain.
 */
import { cellCount, NOWHERE } from "../../grid.ts";
import { Direction, MAX_CELLS, Terrain } from "../layout.ts";
import { modifier, terrain } from "./board.ts";
import { isDevice } from "./devices.ts";
import { ALL_SIDES, back, neighbour, sideOf, SIDES, wrappedNeighbour } from "./directions.ts";
import { gateArms } from "./power.ts";

const MAX_ARMS = SIDES * MAX_CELLS;
/** Circuits count from 1. Number 0 stands for a side with no arm, and is never live. */
const MAX_CIRCUITS = MAX_ARMS + 1;

/** By cell, a side mask. */
export const arms = new Uint8Array(MAX_CELLS);
/** By arm, its circuit. While they are being traced, it is an earlier arm of the same circuit, or the arm itself. */
const circuitOf = new Uint16Array(MAX_ARMS);
export const firstCellOf = new Uint16Array(MAX_CIRCUITS);
let circuitCount = 0;
/** Two halves by circuit, which take turns: one says which are live, and the other which will be. */
const power = new Uint8Array(2 * MAX_CIRCUITS);
let liveHalf = 0;

function armAt(cell: number, side: Direction): number {
  return SIDES * cell + side;
}

/** The side mask of a floor's tunnels. */
export function tunnelsAt(cell: number): number {
  return terrain[cell] === Terrain.Floor ? (modifier[cell] >> SIDES) & ALL_SIDES : 0;
}

function ownArms(cell: number): number {
  // prettier-ignore
  switch (terrain[cell]) {
    case Terrain.Floor: case Terrain.SteelWall: case Terrain.BlackButton: case Terrain.PinkButton:
    case Terrain.BlueTeleport: case Terrain.RedTeleport: case Terrain.SwitchOff: case Terrain.SwitchOn:
      return modifier[cell] & ALL_SIDES;
    case Terrain.Gate:
      return gateArms(cell);
    default:
      return 0;
  }
}

function firstArm(arm: number): number {
  while (circuitOf[arm] !== arm) arm = circuitOf[arm] = circuitOf[circuitOf[arm]];
  return arm;
}

function join(one: number, other: number): void {
  const first = firstArm(one);
  const otherFirst = firstArm(other);
  circuitOf[Math.max(first, otherFirst)] = Math.min(first, otherFirst);
}

function joinInside(cell: number): void {
  const tile = terrain[cell];
  const isPlain = tile === Terrain.Floor || tile === Terrain.SteelWall;
  const isCrossing = tile === Terrain.BlackButton || (isPlain && arms[cell] === ALL_SIDES);
  if (!isPlain && !isCrossing && tile !== Terrain.BlueTeleport) return;
  for (let side = 1; side < SIDES; side++) {
    for (let other = 0; other < side; other++) {
      const both = sideOf(side) | sideOf(other);
      if ((arms[cell] & both) === both && (!isCrossing || other === back(side)))
        join(armAt(cell, side), armAt(cell, other));
    }
  }
}

/** Tunnels in a straight line pair up as brackets do. */
function tunnelEnd(start: number, direction: Direction): number {
  let open = 1;
  for (let cell = neighbour(start, direction); cell !== NOWHERE; cell = neighbour(cell, direction)) {
    if (tunnelsAt(cell) & sideOf(back(direction)) && --open === 0) return cell;
    if (tunnelsAt(cell) & sideOf(direction)) open++;
  }
  return NOWHERE;
}

function joinAcross(cell: number, side: Direction): void {
  const isTunnel = (tunnelsAt(cell) & sideOf(side)) !== 0;
  const other = isTunnel ? tunnelEnd(cell, side) : wrappedNeighbour(cell, side);
  const facingSide = sideOf(back(side));
  if (other === NOWHERE || (!isTunnel && tunnelsAt(other) & facingSide)) return;
  if (isDevice(terrain[other])) arms[other] |= facingSide;
  if (arms[other] & facingSide) join(armAt(cell, side), armAt(other, back(side)));
}

export function traceCircuits(): void {
  for (let arm = 0; arm < SIDES * cellCount; arm++) circuitOf[arm] = arm;
  for (let cell = 0; cell < cellCount; cell++) arms[cell] = ownArms(cell);
  for (let cell = 0; cell < cellCount; cell++) {
    if (ownArms(cell) === 0) continue;
    joinInside(cell);
    for (let side = 0; side < SIDES; side++) if (arms[cell] & sideOf(side)) joinAcross(cell, side);
  }
  // An arm points to an earlier one, which has its number by then.
  for (let arm = 0; arm < SIDES * cellCount; arm++) {
    const cell = Math.floor(arm / SIDES);
    if (!(arms[cell] & sideOf(arm % SIDES))) circuitOf[arm] = 0;
    else if (circuitOf[arm] !== arm) circuitOf[arm] = circuitOf[circuitOf[arm]];
    else firstCellOf[(circuitOf[arm] = ++circuitCount)] = cell;
  }
}

export function isWired(cell: number): boolean {
  return arms[cell] !== 0;
}

export function circuitAt(cell: number, side: Direction): number {
  return circuitOf[armAt(cell, side)];
}

/** For a wired cell whose arms are all joined. */
export function onlyCircuit(cell: number): number {
  let side = Direction.North;
  while (circuitAt(cell, side) === 0) side++;
  return circuitAt(cell, side);
}

export function hasArmIn(cell: number, circuit: number): boolean {
  for (let side = 0; side < SIDES; side++) if (circuitAt(cell, side) === circuit) return true;
  return false;
}

export function isLive(cell: number, side: Direction): boolean {
  return power[liveHalf + circuitAt(cell, side)] !== 0;
}

export function liveSides(cell: number): number {
  let sides = 0;
  for (let side = 0; side < SIDES; side++) if (isLive(cell, side)) sides |= sideOf(side);
  return sides;
}

export function isPowered(cell: number): boolean {
  return liveSides(cell) !== 0;
}

/** A red teleport or a transmogrifier works unless this is so. */
export function isWiredOff(cell: number): boolean {
  return isWired(cell) && !isPowered(cell);
}

/** The arm's circuit will be live at the end of this sub-tick. */
export function supply(cell: number, side: Direction): void {
  power[MAX_CIRCUITS - liveHalf + circuitAt(cell, side)] = 1;
}

export function supplyAll(cell: number): void {
  for (let side = 0; side < SIDES; side++) if (arms[cell] & sideOf(side)) supply(cell, side);
}

/** What has been supplied becomes live, and the rest goes dead. */
export function switchOver(): void {
  power.fill(0, liveHalf, liveHalf + circuitCount + 1);
  liveHalf = MAX_CIRCUITS - liveHalf;
}
