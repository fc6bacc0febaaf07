/** The four colours of teleport, and travel along wires and through logic gates. */
import { sound } from "../../console.ts";
import { cellCount } from "../../grid.ts";
import { Cover, Direction, Flag, MAX_CELLS, Terrain } from "../layout.ts";
import { playAt } from "../panel.ts";
import { actors, is, mark, NOBODY, Slide, State } from "./actors.ts";
import { mayMove } from "./allowed.ts";
import { cover, hasFlag, isTeleport, occupant, terrain } from "./board.ts";
import { nextNumber } from "./chance.ts";
import { circuitAt, firstCellOf, hasArmIn, isLive, isWired, isWiredOff, onlyCircuit } from "./circuits.ts";
import { SIDES, turned } from "./directions.ts";
import { Death, destroy, noteDeath } from "./endings.ts";
import { YELLOW_TELEPORT } from "./inventory.ts";
import { takeTool } from "./items.ts";
import { isHandless, isPlayer, Kind } from "./kinds.ts";
import { outputOf } from "./power.ts";

/** An actor has arrived on the teleport, and will be sent when it rests. */
export const isPrimed = new Uint8Array(MAX_CELLS);
/** By cell, the slot of the last actor that went into the gate. */
const lastInGate = new Uint16Array(MAX_CELLS);
// Searches go round a ring of stops, in reading order: the cells that have had a teleport or a gate.
const isStop = new Uint8Array(MAX_CELLS);
const after = new Uint16Array(MAX_CELLS);
const before = new Uint16Array(MAX_CELLS);
let yellowsAtStart = 0;

export function listTeleports(): void {
  for (let cell = 0; cell < cellCount; cell++) {
    if (isTeleport(terrain[cell]) || terrain[cell] === Terrain.Gate) addStop(cell);
    if (terrain[cell] === Terrain.YellowTeleport) yellowsAtStart++;
  }
}

export function teleportSlide(tile: Terrain): Slide {
  return tile === Terrain.BlueTeleport || tile === Terrain.GreenTeleport ? Slide.Hard : Slide.Soft;
}

/** A teleport that is later taken or blown up stays in the ring, and searches pass over it. */
export function addStop(cell: number): void {
  if (isStop[cell]) return;
  let previous = cell;
  isStop[cell] = 1;
  do previous = (previous === 0 ? cellCount : previous) - 1;
  while (!isStop[previous]);
  const next = previous === cell ? cell : after[previous];
  before[cell] = previous;
  after[cell] = next;
  after[previous] = before[next] = cell;
}

function isVacant(cell: number, tile: Terrain): boolean {
  return terrain[cell] === tile && occupant[cell] === NOBODY;
}

/** An actor in a gate is not its cell's occupant. */
function put(slot: number, cell: number): void {
  const isGate = terrain[cell] === Terrain.Gate;
  if (!is(slot, State.InGate)) occupant[actors[slot].cell] = NOBODY;
  mark(slot, State.InGate | State.Held, isGate);
  actors[slot].cell = cell;
  if (isGate) lastInGate[cell] = slot;
  else occupant[cell] = slot;
}

/** Moves the actor to a teleport and tests ways out, clockwise from `first`, with all their side effects. */
function tryExit(slot: number, cell: number, first: Direction, ways: number): boolean {
  put(slot, cell);
  for (let turn = 0; turn < ways; turn++) {
    if (!mayMove(slot, turned(first, turn))) continue;
    actors[slot].facing = turned(first, turn);
    return true;
  }
  return false;
}

function sendRed(slot: number, entrance: number): boolean {
  for (let cell = after[entrance]; cell !== entrance; cell = after[cell]) {
    if (!isVacant(cell, Terrain.RedTeleport) || isWiredOff(cell)) continue;
    if (tryExit(slot, cell, actors[slot].facing, SIDES)) return true;
  }
  return false;
}

function sendYellow(slot: number, entrance: number): boolean {
  for (let cell = before[entrance]; cell !== entrance; cell = before[cell])
    if (isVacant(cell, Terrain.YellowTeleport) && tryExit(slot, cell, actors[slot].facing, 1)) return true;
  return false;
}

/** The search starts at a random teleport and ends at the entrance, so some may never be tried. */
function sendGreen(slot: number, entrance: number): boolean {
  let others = 0;
  for (let cell = after[entrance]; cell !== entrance; cell = after[cell])
    if (terrain[cell] === Terrain.GreenTeleport) others++;
  if (others === 0) return false;
  let toPass = nextNumber() % others;
  const first = turned(Direction.North, nextNumber());
  occupant[entrance] = NOBODY;
  for (let cell = after[entrance]; toPass > 0 || cell !== entrance; cell = after[cell]) {
    if (!isVacant(cell, Terrain.GreenTeleport)) continue;
    if (toPass > 0) toPass--;
    else if (tryExit(slot, cell, first, SIDES)) return true;
  }
  return false;
}

/** Once the search has wrapped, the original game can lose its way in a wired teleport's circuit, and hang. */
function sendBlue(slot: number, entrance: number): boolean {
  let lastBeforeWrap = entrance;
  let mayHang = true;
  for (let cell = before[entrance]; cell !== entrance; cell = before[cell]) {
    if (terrain[cell] !== Terrain.BlueTeleport) continue;
    const hasWrapped = cell > entrance;
    if (!hasWrapped && !isWired(cell)) lastBeforeWrap = cell;
    if (occupant[cell] !== NOBODY) continue;
    if (!isWired(cell)) {
      if (hasWrapped) mayHang = false;
      if (tryExit(slot, cell, actors[slot].facing, 1)) return true;
    } else if (hasWrapped && mayHang && firstCellOf[onlyCircuit(cell)] > lastBeforeWrap)
      noteDeath(Death.Hang);
  }
  return false;
}

function gateAccepts(cell: number): boolean {
  const last = lastInGate[cell];
  return !(is(last, State.InGate) && actors[last].cell === cell) && isLive(cell, outputOf(cell));
}

function sendAlong(slot: number, entrance: number, circuit: number): boolean {
  for (let cell = before[entrance]; cell !== entrance; cell = before[cell]) {
    if (isVacant(cell, Terrain.BlueTeleport)) {
      if (hasArmIn(cell, circuit) && tryExit(slot, cell, actors[slot].facing, 1)) return true;
    } else if (terrain[cell] === Terrain.Gate && hasArmIn(cell, circuit) && gateAccepts(cell)) {
      put(slot, cell);
      return true;
    }
  }
  return false;
}

export function leaveGate(slot: number): void {
  const gate = actors[slot].cell;
  if (!sendAlong(slot, gate, circuitAt(gate, outputOf(gate)))) put(slot, gate);
}

/** A yellow teleport that leads nowhere is picked up. */
function takeYellow(slot: number, cell: number): void {
  const isBanned = (cover[cell] & Cover.BanSign) !== 0 && !hasFlag(Flag.Cc1Boots);
  if (isHandless(actors[slot].kind) || isBanned || yellowsAtStart === 1) return;
  terrain[cell] = Terrain.Floor;
  // With CC1 boots it could never be dropped, so it is not given one of the boots' four places.
  if (hasFlag(Flag.Cc1Boots) || takeTool(slot, YELLOW_TELEPORT)) actors[slot].slide = Slide.None;
  else terrain[cell] = Terrain.YellowTeleport;
}

function search(slot: number, entrance: number, tile: Terrain): boolean {
  if (tile === Terrain.RedTeleport) return sendRed(slot, entrance);
  if (tile === Terrain.YellowTeleport) return sendYellow(slot, entrance);
  if (tile === Terrain.GreenTeleport) return sendGreen(slot, entrance);
  return isWired(entrance) ? sendAlong(slot, entrance, onlyCircuit(entrance)) : sendBlue(slot, entrance);
}

function send(slot: number, tile: Terrain): void {
  const actor = actors[slot];
  const entrance = actor.cell;
  actor.slide = teleportSlide(tile);
  if (tile === Terrain.YellowTeleport && isPlayer(actor.kind)) mark(slot, State.Override, true);
  if (search(slot, entrance, tile)) {
    if (isPlayer(actor.kind)) playAt(entrance, sound("teleport"));
    return;
  }
  put(slot, entrance);
  if (tile === Terrain.YellowTeleport) takeYellow(slot, entrance);
}

export function restOnTeleport(slot: number, tile: Terrain): void {
  const actor = actors[slot];
  const wasPrimed = isPrimed[actor.cell];
  isPrimed[actor.cell] = 0;
  if (tile === Terrain.RedTeleport) {
    if (isPlayer(actor.kind)) mark(slot, State.Override, true);
    if (isWiredOff(actor.cell)) return;
  }
  if (wasPrimed) send(slot, tile);
  else if (is(slot, State.Blocked)) {
    actor.slide = Slide.None;
    if (actor.kind === Kind.BowlingBall) destroy(slot, Death.Crushed);
  }
}
